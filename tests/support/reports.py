"""The JSON report with shortcuts, and the check that evidence is where it says."""

import json
import re

import yaml

from analyzer import diagnose, render
from collectors.collect import MASK


class Report(dict):
    @classmethod
    def of(cls, *inputs, **options):
        return cls(json.loads(render(diagnose(*inputs, **options), "json")))

    def finding(self, id):
        return next(finding for finding in self["findings"] if finding["id"] == id)

    def by_rule(self, rule):
        return [finding for finding in self["findings"] if finding["rule"] == rule]

    @property
    def roots(self):
        return [self.finding(incident["root"]) for incident in self["incidents"]]

    @property
    def root(self):
        """The root of the only incident."""
        assert len(self.roots) == 1, self.outline
        return self.roots[0]

    @property
    def chain(self):
        """The rules along the first incident's chain."""
        return [self.finding(id)["rule"] for id in self["incidents"][0]["chain"]]

    @property
    def outline(self):
        """For each incident, its findings as (rule, subject)."""
        members = ([self.finding(id) for id in incident["findings"]] for incident in self["incidents"])
        return [[(finding["rule"], subject(finding)) for finding in findings] for findings in members]

    @property
    def gap_text(self):
        return "\n".join(f"{gap['what']} | {gap['why']} | {gap['how_to_collect']}" for gap in self["gaps"])


def subject(finding):
    ref = finding["subject"]
    return f"{ref['kind']}/{ref['namespace'] or ''}/{ref['name']}"


def assert_evidence_is_in_place(report, files):
    """Looks each quotation up in the files, with parsers that the product does not use for them."""
    for finding in report["findings"]:
        assert finding["evidence"], f"{finding['rule']} gives no evidence"
        for evidence in finding["evidence"]:
            text = re.sub(r"\x1b\[[0-9;]*m", "", files[evidence["path"]].decode(errors="replace"))
            if "line" in evidence:
                found = text.split("\n")[evidence["line"] - 1]
                found = (
                    json.loads(found)["MESSAGE"] if found.startswith("{") and "__REALTIME_TIMESTAMP" in found else found
                )
                assert _quotes(evidence["text"], found), (evidence, found)
            else:
                found = _at(evidence["field"], "\n".join(text.split("\n")[evidence.get("document_line", 1) - 1 :]))
                assert _is_part(evidence["text"] if isinstance(found, str) else json.loads(evidence["text"]), found), (
                    evidence,
                    found,
                )


def _at(field, text):
    start = re.match(r"(?:Warning.*\n|\s)*([{\[])", text)
    value = json.JSONDecoder().raw_decode(text, start.start(1))[0] if start else next(yaml.load_all(text, _TextDates))
    for name, bracketed in re.findall(r'([\w-]+)|\[(\d+|"(?:[^"\\]|\\.)*")\]', field):
        value = value[name or json.loads(bracketed)]
    return value


class _TextDates(yaml.SafeLoader):
    pass


_TextDates.add_constructor("tag:yaml.org,2002:timestamp", lambda loader, node: node.value)


def _quotes(quoted, found):
    pattern = ".*".join(map(re.escape, re.split(f"{MASK}|\ufffd", quoted.removesuffix("…").strip())))
    return bool(re.search(pattern, found, re.S))


def _is_part(quoted, found):
    if isinstance(quoted, dict):
        return all(key in found and _is_part(value, found[key]) for key, value in quoted.items())
    if isinstance(quoted, list):
        return len(quoted) == len(found) and all(map(_is_part, quoted, found))
    return _quotes(quoted, str(found)) if isinstance(quoted, str) else quoted == found
