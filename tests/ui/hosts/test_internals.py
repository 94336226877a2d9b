"""Each use of Streamlit's internals. Those of the launcher are in test_launcher.py."""

from streamlit import config

from svm_ui.hosts.app import internals


def with_options(monkeypatch, **options):
    original = config.get_option
    chosen = {f"server.{name}": value for name, value in options.items()}
    monkeypatch.setattr(config, "get_option", lambda name: chosen.get(name, original(name)))


def test_hosts_are_judged_by_the_flag(monkeypatch):
    with_options(monkeypatch, allowedHosts=["svm.example.org"])
    assert internals.is_host_allowed("SVM.example.org:8501")
    assert not internals.is_host_allowed("other.example.org")
    assert not internals.is_host_allowed(None)


def test_origins_are_judged_by_the_flags(monkeypatch):
    with_options(monkeypatch, allowedHosts=["app"], corsAllowedOrigins=["https://svm.example.org"])
    internals.disable_address_lookups()
    assert internals.is_origin_allowed("http://app:8501", "app:8501")
    assert internals.is_origin_allowed("http://svm.example.org:81", "app:8501")
    assert not internals.is_origin_allowed("https://other.example.org", "app:8501")
    assert not internals.is_origin_allowed("http://other", "other")


def test_the_address_has_the_port_and_the_base_path(monkeypatch):
    with_options(monkeypatch, port=8600, baseUrlPath="course/svm")
    assert internals.url_of("lectern") == "http://lectern:8600/course/svm"
