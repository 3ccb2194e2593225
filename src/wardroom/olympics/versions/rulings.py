"""The rulings on which versions of the rules differ. Code asks for a ruling by name, never for the version.

Brackets give the number of the base rule.
"""

from dataclasses import dataclass, field, fields
from functools import cache
from typing import Any

NEWEST = 2
VERSIONS = tuple(range(1, NEWEST + 1))


def _since(version: int) -> Any:
    """Declares a ruling that holds in this version and all later ones."""
    return field(default=False, metadata={"since": version})


@dataclass(frozen=True, slots=True)
class Rulings:
    # Snow and gates
    snow_bars_slips: bool = _since(2)
    """No ship, craft or seeker may leave snow or web by a sideslip (G10.511)."""
    lost_moves_count_for_turning: bool = _since(2)
    """Each move lost in snow adds 1 to the count toward turn mode (G10.57)."""
    lost_moves_lapse: bool = _since(2)
    """Only moves lost within 32 impulses of each other free a unit (G10.511)."""
    snow_bars_rotation: bool = _since(2)
    """Nothing in snow or web can be rotated, even once it is free (G10.71)."""
    poles_always_pass: bool = _since(2)
    """Entering a pole's hex from any direction passes its gate or net."""

    # Movement
    acceleration_capped_at_gain: bool = _since(2)
    """An unplotted acceleration costs at most what it adds to the plot (C12.24)."""
    acceleration_may_come_early: bool = _since(2)
    """A ship may rise early to its next plotted speed, or while a stop is pending (C12.242, C8.31)."""
    breakdowns_may_tumble: bool = _since(2)
    """A second die after a breakdown may make the ship tumble (C6.55)."""
    breakdowns_share_warp_losses: bool = _since(2)
    """A breakdown's warp losses fall evenly on the engines (C6.5422)."""
    stops_reinforce_chosen_shields: bool = _since(2)
    """An emergency stop loses TACs and braking, and its owner divides the energy (C8.102, C8.11)."""
    waits_across_turns_are_paid: bool = _since(2)
    """The wait after an emergency stop is paid for in the new turn, and reinforces (C8.412)."""
    reserve_buys_tacs: bool = _since(2)
    """Reserve warp buys TACs, and the first after an emergency stop comes an impulse sooner (C5.221, C5.532)."""
    tacs_follow_seekers: bool = _since(2)
    """TACs are made after seekers move, and before they strike (C1.313)."""
    free_turn: bool = _since(2)
    """A ship that has lain still all turn may TAC for nothing on impulse 32 (C5.13)."""
    one_impulse_point: bool = _since(2)
    """Only one of a hex, braking and a TAC may take impulse power in a turn (C5.12)."""
    part_paid_hets: bool = _since(2)
    """An allocation may pay part of a HET, and reserve warp the rest (H7.48)."""

    # Beams and fire control
    impulse_power_tows: bool = _since(2)
    """A hex bought with impulse power adds to a linked ship's pseudo-speed (G7.36-B)."""
    links_outlast_lock_on: bool = _since(2)
    """A beam needs lock-on only to take hold (G7.412)."""
    fire_control_switches: bool = _since(2)
    """Fire control can be switched in mid-turn, and a weasel switches it (D6.633, J3.132)."""

    # Damage
    crippled_by_vital_boxes: bool = _since(2)
    """Only working boxes count toward crippling, and so does the loss of all weapons or control (S2.41)."""
    ships_go_uncontrolled: bool = _since(2)
    """A ship that ends a turn with no control box is uncontrolled (G2.20)."""
    two_crew_are_spared: bool = _since(2)
    """Internals spare the last two crew units, and not only the last (G9.22)."""
    armor_is_not_harm: bool = _since(2)
    """Lost armor counts toward neither checks nor tie-breaks (D4.13)."""
    largest_volley_first: bool = _since(2)
    """Volleys land largest first, and each source's direction decides its phaser hits (D4.34, FP5.32)."""

    # Weapons
    some_weapons_start_empty: bool = _since(2)
    """Disruptors and their like start empty, and a plasma-R two turns along (S4.13)."""
    free_photon_overloads: bool = _since(2)
    """The Federation has free overload energy on turn 1 (S4.32)."""
    rolling_delay: bool = _since(2)
    """A plasma tube may stay at two turns paid (FP1.221)."""
    held_plasma_stays_plain: bool = _since(2)
    """A held torpedo cannot become enveloping or shotgun (FP5.22, FP7.33)."""
    shotguns_launch_alone: bool = _since(2)
    """A shotgun has its impulse to itself, and its torpedoes share a facing (FP7.21, FP7.23)."""
    smaller_plasma_loads: bool = _since(2)
    """A tube may arm any smaller type (FP1.13)."""
    lost_tubes_still_launch: bool = _since(2)
    """A destroyed tube's finished torpedo may be launched for 8 impulses (FP1.71)."""
    hard_targets_jam: bool = _since(2)
    """Small, far and tumbling targets shift direct fire's die (E1.7, D6.34)."""
    own_web_blocks: bool = _since(2)
    """A ship's own web blocks its beams and fire, and weakens its phasers (G10.62)."""
    long_fusion_takes_both_charges: bool = _since(2)
    """A fighter's fusion beam uses both charges beyond 2 hexes (G13.341)."""

    # Seekers, cloaks and shuttles
    owners_steer_seekers: bool = _since(2)
    """The owner may choose a seeker's facing and moves, within the limits of its guidance (F2.13, F2.21)."""
    cloak_lock_on_follows_odds: bool = _since(2)
    """Lock-on to a cloak is rolled whenever the number needed changes (G13.332)."""
    beams_ignore_cloak_range: bool = _since(2)
    """A cloak adds no range for the ship that holds it on a beam (G7.993)."""
    fades_reduce_damage: bool = _since(2)
    """Hits on a fading ship take the cloak's die (G13.361)."""
    unpaid_cloaks_drop_on_impulse_1: bool = _since(2)
    """An unpaid cloak goes off on impulse 1, and not at allocation (G13.116)."""
    maneuvers_count_as_speed: bool = _since(2)
    """HETs and TACs add to the speed that voids a weasel or shows a cloak (C2.42)."""
    several_suicide_shuttles: bool = _since(2)
    """A ship may arm more than one suicide shuttle at a time (J2.22)."""
    landings_wait: bool = _since(2)
    """A craft waits to land, matches its ship's speed and shares the bay's rate (J1.50, J1.61)."""
    raids_are_spaced: bool = _since(2)
    """Raids on one box are 4 impulses apart, and a transporter rests across the turn (D7.84, G8.112)."""


@cache
def rulings_of(version: int) -> Rulings:
    return Rulings(**{ruling.name: version >= ruling.metadata["since"] for ruling in fields(Rulings)})
