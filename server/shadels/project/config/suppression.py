"""The user's say over findings: excluded files, severity per code, and `// shadels: ignore[code]`."""

import re
from collections.abc import Iterable

from shadels.project.workspace import Workspace
from shadels.syntax.findings import Finding
from shadels.syntax.source import Source

_IGNORE = re.compile(r"(?://|/\*)\s*shadels:\s*ignore(?:\s*\[(?P<codes>[^\]]*)\]|(?![\w-]|\s*\[))")


def as_configured(workspace: Workspace, source: Source, findings: Iterable[Finding]) -> list[Finding]:
    """The findings of checking `source`, each as the settings of the file that it lies in would have it."""
    configuration = workspace.configuration
    kept = []
    for finding in findings:
        path = finding.span.source.path
        severities = {**configuration.settings(source.path).severity, **configuration.settings(path).severity}
        severity = severities.get(finding.code, finding.severity)
        if severity is not None and not configuration.is_excluded(path) and not _is_ignored(finding):
            kept.append(finding._replace(severity=severity))
    return kept


def _is_ignored(finding: Finding) -> bool:
    """A comment speaks for its own line, and for the next one too if it stands alone."""
    source = finding.span.source
    line = source.line_column(finding.span.start)[0]
    comments = [*_IGNORE.finditer(source.line_span(line).text)]
    if line and (above := _IGNORE.match(source.line_span(line - 1).text.lstrip())):
        comments.append(above)
    return any(match["codes"] is None or finding.code in re.split(r"[\s,]+", match["codes"]) for match in comments)
