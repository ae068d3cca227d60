import pytest

from shadels.project.config.settings import Settings
from shadels.project.workspace import Workspace
from tests.trees import write_tree


class Project:
    """Files in a temporary folder and a workspace over them, spoken of by relative names."""

    def __init__(self, folder, files, **flags):
        self.folder = write_tree(folder, files)
        self.workspace = Workspace([str(folder)], Settings(**flags))

    def path(self, name):
        return str(self.folder / name)

    def source(self, name):
        return self.workspace.read(self.path(name))

    def name(self, source):
        return source and (self.folder / source.path).relative_to(self.folder).as_posix()

    def context(self, name):
        return self.workspace.contexts(self.source(name))[0]

    def options(self, name):
        return self.context(name).options

    def defines(self, name):
        return dict(self.options(name).defines)

    def include(self, name, includer, angled=False):
        return self.name(self.workspace.find_include(name, self.source(includer), angled, self.options(includer)))

    def module(self, name, importer):
        return self.name(self.workspace.find_module(name, self.source(importer), self.options(importer)))

    def change(self, files):
        """Change the disk, and say whether the workspace found that anything of interest had changed."""
        write_tree(self.folder, files)
        return self.workspace.files_changed(self.workspace.changes_on_disk())


@pytest.fixture
def project(tmp_path):
    return lambda files, **flags: Project(tmp_path, files, **flags)
