"""The message of the dialog for deals and links."""

from hearts.ui.messages import Action


class CopyDealLink(Action, name="copy_link"):
    """Copy a link to the deal on the table."""
