from unittest.mock import patch

from device.backup import at_start


def restore_lines(files, folder, config):
    """What a start logs as it restores these files."""
    with patch.object(at_start, "log") as log:
        at_start.restore_found(files, folder, config)
    return [call.args[0] % call.args[1:] for call in log.info.call_args_list]
