"""Label selectors and node selector terms."""

from collections.abc import Mapping

from analyzer.snapshot.fields import Field


def selects(selector: Field, labels: Mapping[str, str]) -> bool:
    """Whether a selector with `matchLabels` and `matchExpressions` accepts these labels."""
    return selector["matchLabels"].mapping.items() <= labels.items() and all(
        meets(requirement, labels) for requirement in selector["matchExpressions"].each()
    )


def meets(requirement: Field, labels: Mapping[str, str]) -> bool:
    value, values = labels.get(requirement["key"].text), requirement["values"].texts
    match requirement["operator"].text:
        case "In":
            return value in values
        case "NotIn":
            return value not in values
        case "Exists":
            return value is not None
        case "DoesNotExist":
            return value is None
        case "Gt" | "Lt" as operator if value and value.isdecimal() and values and values[0].isdecimal():
            return int(value) > int(values[0]) if operator == "Gt" else int(value) < int(values[0])
    return False
