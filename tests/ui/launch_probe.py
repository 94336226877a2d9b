"""Run the launcher with mocks for the server and the network, and print what it would do.

Streamlit's settings are global, so tests run this in a process of its own.
"""

import json
import os
import sys
from unittest import mock

from svm_ui.hosts.command import launcher
from tests.ui.networks import machine


def main():
    # Only the launcher may be the first to import NumPy, or the thread limit comes too late.
    numpy_came_first = "numpy" in sys.modules

    from streamlit import config
    from streamlit.web import bootstrap
    from streamlit.web.server import server_util

    def report(script, *_, **__):
        from svm_ui.hosts.app import start_up

        with mock.patch("requests.get") as http, mock.patch("socket.socket") as socket:
            http.return_value.text = "192.0.2.1"
            socket().__enter__().getsockname.return_value = ("192.0.2.2", 0)
            socket.reset_mock()
            bootstrap._print_url(False)
            with mock.patch("threading.Thread") as opener:
                start_up.greet()
            stranger_allowed = server_util.is_url_from_allowed_origins("http://stranger.invalid")
        facts = {
            "script": script,
            "opened": opener.call_args and opener.call_args.kwargs["args"][0],
            "address": os.environ.get("SVM_PLAYGROUND_ADDRESS"),
            "options": {key: option.value for key, option in config.get_config_options().items()},
            "network_calls": http.call_count + socket.call_count,
            "stranger_allowed": stranger_allowed,
            "numpy_came_first": numpy_came_first,
            "threads": [os.environ.get(f"{name}_NUM_THREADS") for name in ("OMP", "OPENBLAS")],
        }
        print(json.dumps(facts, default=str))

    laptop = machine("Lectern", lo="127.0.0.1", docker0="172.17.0.1", wlan0="192.168.1.20")
    with mock.patch.object(bootstrap, "run_asgi_app", report), laptop:
        launcher.main()


if __name__ == "__main__":
    main()
