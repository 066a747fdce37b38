"""A campaign's steps and backups, and the changes to its past."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.engine.setup import Setting
from companion.store.campaign_files import Backup
from companion.store.steps import Step, StoredCampaign
from companion.text import Text, _, dotted
from companion.ui import formats
from companion.ui.kit.buttons import Item
from companion.ui.kit.grid import Shape
from companion.ui.sheets.keyboard import typing_sheet
from companion.ui.sheets.lists import ListSheet, if_sure
from companion.ui.stage import Sheet, Stage

NAME = Setting("campaign name", _("Name"), (), longest=24)


def _change(stage: Stage, change: Callable[[], object], then: list[Sheet]) -> Callable[[], None]:
    """It may take away the game in hand."""
    return partial(stage.attempt, partial(stage.evening.rewrite, change), then)


def _if_sure(stage: Stage, title: Text, yes: Item) -> Callable[[], None]:
    note = _("The campaign is backed up first, so this can be put right")
    return if_sure(stage, title, _("Keep it"), yes, note)


def take_back(stage: Stage, campaign: StoredCampaign, then: list[Sheet]) -> Item:
    """An edit at once, and a game only if the players are sure."""
    *earlier, last = campaign.steps()
    press = _change(stage, campaign.take_back, then)
    if last.saved_game:
        yes = Item(_("Take back the whole game"), press, icon="undo", colour="red")
        press = _if_sure(stage, last.label, yes)
    return (
        Item(_("Undo"), press, last.label, "undo")
        if earlier
        else Item(_("Undo"), None, icon="undo")
    )


class Past(ListSheet):
    """The latest step first. A game can be looked at again."""

    shape = Shape(2, 4)

    def __init__(self, stage: Stage, campaign: StoredCampaign) -> None:
        super().__init__(stage)
        self._campaign = campaign
        self._outside = stage.sheets[:-1]  # of the campaign's page, which opens this

    def title(self) -> Text:
        return self._campaign.name

    def tools(self) -> Sequence[Item]:
        stage, campaign, campaigns = self.stage, self._campaign, self.stage.evening.campaigns
        listed = partial(campaigns.shelf.backups, campaign.id)
        backups = Backups(stage, _("Backups"), listed, stage.sheets[:-1])
        delete = _change(stage, partial(campaigns.delete, campaign.id), self._outside)
        yes = Item(_("Delete the campaign"), delete, icon="discard", colour="red")
        return [
            Item(_("Rename"), self._rename),
            Item(_("Delete"), _if_sure(stage, campaign.name, yes)),
            Item(_("Backups"), partial(stage.open, backups)),
        ]

    def _rename(self) -> None:
        stage, campaign = self.stage, self._campaign

        def keep(name: str) -> None:
            self.does(campaign.rename, name or campaign.name)()

        stage.open(typing_sheet(stage, NAME.phrase(campaign.name), keep))

    def items(self) -> Sequence[Item]:
        return [self._item(step) for step in reversed(self._campaign.steps())]

    def _item(self, step: Step) -> Item:
        stage = self.stage
        if not step.saved_game:
            return Item(step.label, partial(stage.announce, step.label), dimmed=True)
        opens = partial(stage.attempt, partial(stage.evening.open, step.saved_game))
        return Item(step.label, opens, _("Game {number}", number=step.saved_game), "card")


class Backups(ListSheet):
    shape = Shape(2, 3)

    def __init__(
        self, stage: Stage, title: Text, listed: Callable[[], list[Backup]], then: list[Sheet]
    ) -> None:
        super().__init__(stage)
        self._title, self._listed, self._then = title, listed, then

    def title(self) -> Text:
        return self._title

    def items(self) -> Sequence[Item]:
        return [self._item(backup) for backup in self._listed()]

    def _item(self, backup: Backup) -> Item:
        stage, cover = self.stage, backup.cover
        made = dotted(cover.name, formats.moment(cover.made, stage.say, "short"))
        restore = _change(stage, partial(stage.evening.campaigns.restore, backup), self._then)
        yes = Item(_("Restore this backup"), restore, icon="history")
        return Item(cover.reason, _if_sure(stage, made, yes), made, "history")
