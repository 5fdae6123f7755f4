"""What the box shows about phones, for the tests of what fits."""

from dataclasses import replace
from functools import cache

from device.demo.table import VirtualTable
from device.model.news import Stake
from device.model.state import Phones
from device.model.text import player
from device.model.view import Invite
from device.model.wifi import WifiStatus
from device.phones.gateway.addresses import qr_modules
from device.phones.words import say
from device.scenes.menus.country import CountryMenu, FirstLetter, WholeCode
from device.scenes.menus.phones import Approve, Code, PhonesMenu, change_of_network, removal
from device.scenes.menus.settings import SettingsMenu
from device.scenes.play.players import start
from tests.boxes import given


@cache
def invite(address="192.168.100.100:8080", code="WMWM", *lines):
    return Invite(tuple(qr_modules(f"http://{address}/{code}").split()), address, code, lines)


def phone_scenes(gallery, box):
    present = tuple(enumerate((player(6), say("phones.table"), say("phones.number", n=64))))
    first = start(box, 0)
    VirtualTable(replace(first, left=6), box, gallery.watch)
    VirtualTable(Code(first), box, gallery.watch)
    box = given(box, phones=Phones(invite(), present), wifi=WifiStatus(switched_off=True))
    menus = [SettingsMenu(first), PhonesMenu(first)]
    menus += [change_of_network(first, to_hotspot=wanted) for wanted in (True, False)]
    countries = CountryMenu(first, first)
    menus += [countries, FirstLetter(first, countries), WholeCode(first, countries, "M")]
    for number, who in present:
        menus += [removal(first, number, who), Approve(number, who, first, 0)]
    menus += [Approve(64, player(6), first, 0, 6, stake) for stake in Stake]
    for menu in menus:
        for cursor in range(len(menu.entries(box))):
            VirtualTable(replace(menu, cursor=cursor), box, gallery.watch)
    VirtualTable(Code(first), box, gallery.watch)
