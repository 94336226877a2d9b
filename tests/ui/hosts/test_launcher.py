import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from svm_ui.hosts.app.blas import THREAD_VARIABLES
from svm_ui.hosts.command.launcher import find_app

ROOT = Path(__file__).resolve().parents[3]


def launch(folder, *flags, **variables):
    """What the command would do for a new user with a screen, started in `folder`."""
    inherited = {
        name: value
        for name, value in os.environ.items()
        if name not in THREAD_VARIABLES and not name.startswith(("STREAMLIT_", "SVM_"))
    }
    newcomer = {"PYTHONPATH": str(ROOT), "HOME": str(folder), "DISPLAY": ":0"}
    finished = subprocess.run(
        [sys.executable, "-m", "tests.ui.launch_probe", *flags],
        cwd=folder,
        env=inherited | newcomer | variables,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        check=False,
    )
    assert finished.returncode == 0, finished.stderr
    *banner, facts = finished.stdout.splitlines()
    return json.loads(facts) | {"banner": "\n".join(banner)}


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    folder = tmp_path_factory.mktemp("another-project")
    (folder / ".streamlit").mkdir()
    (folder / ".streamlit" / "config.toml").write_text('[server]\naddress = "0.0.0.0"\n')
    return launch(folder)


@pytest.fixture(scope="module")
def hosted(tmp_path_factory):
    flags = ["--server.address", "0.0.0.0", "--server.port=8600", "--server.headless=true"]
    hosts = {"STREAMLIT_SERVER_ALLOWED_HOSTS": "svm.example.org"}
    return launch(tmp_path_factory.mktemp("host"), *flags, OMP_NUM_THREADS="4", **hosts)


@pytest.fixture(scope="module")
def classroom(tmp_path_factory):
    return launch(tmp_path_factory.mktemp("class"), "--server.port", "8600", "--classroom")


def test_a_classroom_listens_everywhere_under_this_machines_names_only(classroom):
    assert classroom["options"]["server.address"] == "0.0.0.0"
    assert classroom["options"]["server.allowedHosts"] == [
        *("localhost", "127.0.0.1", "::1", "192.168.1.20", "172.17.0.1"),
        *("lectern", "lectern.local"),
    ]
    assert classroom["network_calls"] == 0
    assert not classroom["stranger_allowed"]


def test_a_classroom_says_where_it_is_and_what_it_exposes(classroom, plain):
    assert "Students open http://192.168.1.20:8600" in classroom["banner"]
    assert "http://172.17.0.1:8600 (docker0)" in classroom["banner"]
    assert "without a password" in classroom["banner"]
    assert (classroom["address"], plain["address"]) == ("192.168.1.20", None)


def test_the_user_has_the_last_word_on_a_classroom(tmp_path):
    flags = ["--classroom", "--server.address=172.17.0.1"]
    facts = launch(tmp_path, *flags, SVM_PLAYGROUND_ADDRESS="172.17.0.1")
    assert facts["options"]["server.address"] == facts["address"] == "172.17.0.1"
    assert "Students open http://172.17.0.1:8501" in facts["banner"]


def test_starts_the_app_with_its_theme_from_another_folder(plain):
    assert Path(plain["script"]) == ROOT / "app.py"
    assert plain["options"]["theme.baseFontSize"] == 15


def test_listens_on_loopback_whatever_the_current_folder_configures(plain):
    assert plain["options"]["server.address"] == "127.0.0.1"
    assert plain["options"]["server.allowedHosts"] == ["localhost", "127.0.0.1", "::1"]


def test_opens_a_browser_without_asking_or_reporting_anything(plain, hosted):
    assert (plain["opened"], hosted["opened"]) == ("http://127.0.0.1:8501", None)
    for option in ("server.headless", "server.showEmailPrompt", "browser.gatherUsageStats"):
        assert plain["options"][option] is False, option


def test_flags_and_variables_override_the_defaults(hosted):
    assert hosted["options"]["server.address"] == "0.0.0.0"
    assert hosted["options"]["server.port"] == 8600
    assert hosted["options"]["server.allowedHosts"] == ["svm.example.org"]


def test_never_looks_up_the_machines_address(plain, hosted):
    assert plain["network_calls"] == hosted["network_calls"] == 0


def test_other_origins_stay_refused(plain, hosted):
    assert plain["stranger_allowed"] is hosted["stranger_allowed"] is False


def test_blas_gets_one_thread_before_numpy_loads(plain):
    assert plain["threads"] == ["1", "1"]
    assert not plain["numpy_came_first"]


def test_a_thread_count_in_the_environment_is_left_in_charge(hosted):
    # OpenBLAS would prefer its own variable to OMP_NUM_THREADS, so that one must stay unset.
    assert hosted["threads"] == ["4", None]


@pytest.mark.parametrize(
    ("beside_package", "expected"),
    [
        (["app.py", ".streamlit/config.toml"], "app.py"),
        ([], "svm_ui/_app/app.py"),
        (["app.py"], "svm_ui/_app/app.py"),
    ],
    ids=["checkout", "installed", "installed beside a stranger's app.py"],
)
def test_prefers_the_checkout_to_the_shipped_copy(tmp_path, beside_package, expected):
    for name in ["svm_ui/_app/app.py", *beside_package]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    assert find_app(tmp_path / "svm_ui") == tmp_path / expected


def test_a_course_is_named_from_the_users_folder_and_checked_before_the_start(tmp_path):
    (tmp_path / "course.toml").write_text('title = "Newts"\ninclude = ["outlier"]')
    assert "“Newts” is on the Lessons page" in launch(tmp_path, "--course", ".")["banner"]
    (tmp_path / "pond.md").write_text("# Pond\n## One\nText")
    with pytest.raises(AssertionError, match=r"error: The lesson pond\.md .* In step 1, add"):
        launch(tmp_path, "--course=.")
