"""Which settings apply to a file, out of the configuration files above it, the editor and the command line."""

import os
from collections.abc import Iterator
from typing import TYPE_CHECKING

from shadels.project.config.editor_settings import EditorSettings, read_editor_settings
from shadels.project.config.files import CODE, ConfigFile, read_config
from shadels.project.config.formats import FORMATS, Content
from shadels.project.config.settings import Settings, combined
from shadels.project.paths import folder_and_above, is_inside
from shadels.syntax.findings import Finding, Severity
from shadels.syntax.library import builtins_folder
from shadels.syntax.source import Source, Span

if TYPE_CHECKING:
    from shadels.project.workspace import Workspace


class Configuration:
    """A snapshot, read as it is asked for. After any change the workspace makes a new one."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._disk = workspace.disk
        self._sources = workspace.sources
        self._files: dict[str, ConfigFile] = {}
        self._contents: dict[str, list[Content]] = {}
        self._editor: dict[str, EditorSettings] = {}
        self._settings: dict[str, Settings] = {}

    def settings(self, path: str) -> Settings:
        if path not in self._settings:
            editor, contents = self.editor(path), self._contents_for(path)
            groups = [group for content in contents for group in content.groups if group.applies_to(path)]
            variant = self.active_variant(path) or ""
            chosen = [content.variants[variant] for content in contents if variant in content.variants]
            self._settings[path] = combined(
                [
                    editor.borrowed,
                    *(group.settings for group in groups),
                    editor.own,
                    *(group.settings for group in chosen if group.applies_to(path)),
                    self._workspace.flags,
                ]
            )
        return self._settings[path]

    def editor(self, path: str) -> EditorSettings:
        return self._editor_in(self._workspace.folder_of(path))

    def editor_mistakes(self) -> list[str]:
        """With several roots, a relative path need only exist in one of them."""
        first, *others = (self._editor_in(root).mistakes for root in self._workspace.roots or [os.getcwd()])
        in_others = [{mistake.keys for mistake in mistakes} for mistakes in others]
        return [str(mistake) for mistake in first if all(mistake.keys in keys for keys in in_others)]

    def variants(self, path: str) -> list[str]:
        offered = (content.variants.items() for content in self._contents_for(path))
        return list({name: None for variants in offered for name, group in variants if group.applies_to(path)})

    def known_variants(self) -> set[str]:
        """Those of every file that has been consulted."""
        return {name for file in self._files.values() for name in file.content.variants}

    def active_variant(self, path: str) -> str | None:
        defaults = [content.default_variant for content in reversed(self._contents_for(path))]
        offered = self.variants(path)
        return next(
            (
                name
                for name in (self._workspace.selected_variant, self.editor(path).variant, *defaults)
                if name in offered
            ),
            None,
        )

    def is_excluded(self, path: str) -> bool:
        # Go to definition opens the built-ins, whose notation is ours and no compiler's.
        if is_inside(path, builtins_folder()):
            return True
        excludes = [self.editor(path).exclude, *(content.exclude for content in self._contents_for(path))]
        return any(patterns.verdict(path) for patterns in excludes if patterns is not None)

    def findings(self) -> list[Finding]:
        """The mistakes in the files that have been consulted."""
        return [finding for file in self._files.values() for finding in file.findings]

    def is_outdated_by(self, path: str) -> bool:
        """Whether a configuration file came to or left this folder, or this is a path that one was missing."""
        files = [os.path.join(path, name) for name in FORMATS]
        if any(map(self._is_present, files)) or not self._files.keys().isdisjoint(files):
            return any(self._is_present(file) != (file in self._files) for file in files)
        return any(path in file.absent for file in self._files.values()) and os.path.exists(path)

    def contents_above(self, folder: str) -> list[Content]:
        """Weakest first."""
        if folder not in self._contents:
            self._contents[folder] = [found for name in FORMATS for found in [*self._upward(folder, name)][::-1]]
        return self._contents[folder]

    def _contents_for(self, path: str) -> list[Content]:
        return self.contents_above(self._workspace.folder_of(path))

    def _editor_in(self, folder: str) -> EditorSettings:
        if folder not in self._editor:
            folders = self._workspace_folders_of(folder)
            if folder == folders[0]:
                self._editor[folder] = read_editor_settings(self._workspace.editor_sections, folders)
            else:
                self._editor[folder] = self._editor_in(folders[0])
        return self._editor[folder]

    def _workspace_folders_of(self, folder: str) -> tuple[str, ...]:
        """The one that `${workspaceFolder}` means here comes first."""
        roots = self._workspace.roots
        holding = [root for root in roots if is_inside(folder, root)]
        return max(holding, key=len) if holding else self._workspace.roots_around(folder)[0].folder, *roots

    def _upward(self, folder: str, name: str) -> Iterator[Content]:
        for above in folder_and_above(folder):
            if self._is_present(path := os.path.join(above, name)):
                yield (content := self._file(path).content)
                if not content.merges_upward:
                    return

    def _is_present(self, path: str) -> bool:
        folder, name = os.path.split(path)
        return name in self._disk.names_in(folder) or self._disk.is_buffer(path)

    def _file(self, path: str) -> ConfigFile:
        if path not in self._files:
            if source := self._sources.read(path):
                file = read_config(source, self._workspace_folders_of(os.path.dirname(path)))
            else:
                message = f"cannot read this file: {self._sources.failures[path]}"
                finding = Finding(Span(Source(path, ""), 0, 0), Severity.WARNING, CODE, message)
                file = ConfigFile(Content(), [finding], set())
            for absent in file.absent:
                self._disk.watch(absent)
            self._files[path] = file
        return self._files[path]
