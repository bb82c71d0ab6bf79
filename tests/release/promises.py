"""Which changes to a `surface` would break something that was written against it."""


def broken(released, now):
    """A sentence for each way in which today's surface falls short of a release's."""
    faults = []
    for name, entry in released.items():
        if name in now:
            faults += [f"{name} {fault}" for fault in _faults(entry, now[name])]
        else:
            faults.append(f"{name} is gone")
    return faults


def _faults(old, new):
    if old["kind"] != new["kind"]:
        yield f"was a {old['kind']}, and is a {new['kind']}"
        return
    # No choices means that anything is taken.
    if new.get("choices") and not (old["choices"] and set(old["choices"]) <= set(new["choices"])):
        yield "takes fewer values"
    if "parameters" in old:
        yield from _parameter_faults(old["parameters"], new.get("parameters", []))


def _parameter_faults(old, new):
    now = {name: (place, kind, default) for place, (name, kind, *default) in enumerate(new)}
    for place, (name, kind, *default) in enumerate(old):
        if name not in now:
            yield f"has lost {name}"
            continue
        new_place, new_kind, new_default = now.pop(name)
        if kind != new_kind:
            yield f"has made {name} {new_kind}"
        elif kind == "positional_only" and place != new_place:
            yield f"has moved {name}"
        if default and default != new_default:
            yield f"has changed the default of {name}"
    for name, (_, _, default) in now.items():
        if not default:
            yield f"now requires {name}"
