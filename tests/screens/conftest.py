import pygame
import pytest


@pytest.fixture(autouse=True)
def fonts():
    pygame.font.init()
