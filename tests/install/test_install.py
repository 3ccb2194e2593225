"""Installed outside the checkout, `wardroom` serves the whole page."""

import re
import shutil
import subprocess
import sys
import tarfile
import venv
from pathlib import Path
from urllib.parse import urljoin

import httpx2
import pytest

from support.serving import PATIENCE, Server
from support.sitting import sit

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """What a commit of the checkout would hold: no built page and no node_modules."""
    folder = tmp_path_factory.mktemp("repository")
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = [
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.invalid",
        "-c",
        "commit.gpgsign=false",
    ]
    for step in (["init"], ["add", "."], ["commit", "-m", "Copy the checkout"]):
        subprocess.run([*git, *step], cwd=folder, check=True)
    return folder


def install(wheel, folder):
    """Into an empty environment, so that only the declared dependencies are there."""
    venv.create(folder, symlinks=True)
    uv = [sys.executable, "-m", "uv", "pip", "install", "--python", folder / "bin" / "python"]
    subprocess.run([*uv, "--constraint", ROOT / "requirements.lock", wheel], check=True)
    return folder / "bin"


def assert_serves_everything(programs, folder):
    command = [programs / "wardroom", "serve", "--port", "0", "--data", folder]
    with (
        Server(*command, cwd=folder, env={"PATH": str(programs)}) as server,
        httpx2.Client(base_url=server.url, timeout=PATIENCE, trust_env=False) as client,
    ):
        kinds, paths = set(), ["/"]
        for path in paths:
            answer = client.get(path).raise_for_status()
            kind = answer.headers["content-type"].partition(";")[0]
            kinds.add(kind)
            if kind in ("text/html", "text/css"):
                links = re.findall(r'(?:src="|href="|url\()([^"#)]+)', answer.text)
                paths += [urljoin(path, link) for link in links]
                assert not any(":" in link or link.startswith("//") for link in links)
        assert {"text/html", "text/css", "text/javascript", "image/svg+xml"} <= kinds
        assert sit(client).finish()["over"]


def test_a_git_url_gives_a_wheel_that_serves_with_no_node(repository, tmp_path):
    """`pip install git+URL` builds this same wheel, and then installs it."""
    pip = [sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-cache-dir", "--wheel-dir", tmp_path]
    subprocess.run([*pip, f"git+{repository.as_uri()}"], check=True)
    [wheel] = tmp_path.glob("*.whl")
    assert_serves_everything(install(wheel, tmp_path / "venv"), tmp_path)


def test_the_source_archive_holds_all_that_a_git_url_does(repository, tmp_path):
    command = [sys.executable, "-m", "build", "--sdist", "--no-isolation", "-o", tmp_path, repository]
    subprocess.run(command, check=True)
    [path] = tmp_path.glob("*.tar.gz")
    with tarfile.open(path) as archive:
        held = {each.name.partition("/")[2]: archive.extractfile(each).read() for each in archive}
    names = subprocess.check_output(["git", "ls-files", "-z"], cwd=repository, text=True).split("\0")[:-1]
    assert held.keys() == {*names, "PKG-INFO"}
    assert [name for name in names if held[name] != (repository / name).read_bytes()] == []


def test_building_with_no_node_says_so(repository, tmp_path):
    command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    run = subprocess.run(command, cwd=repository, env={"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert run.returncode != 0
    assert "needs Node.js" in run.stderr
    assert not list(tmp_path.glob("*.whl"))
