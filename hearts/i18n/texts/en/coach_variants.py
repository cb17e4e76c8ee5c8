"""The coach's sentences about partners, and about cards that cost more, in English."""

TEXTS: dict[str, str | tuple[str, str]] = {
    "side.other": "the other side",
    "chance.own_moon.partners": (
        "Against good players, your side’s chance of shooting the moon is {percent}%."
    ),
    "why.overtake_partner": (
        "It goes over {top}, your partner’s: a trick costs your side the same whoever takes it."
    ),
    "why.under_partner": "It stays under {top}, your partner’s, and keeps your higher cards.",
    "why.spare_partner": (
        "Your partner, {seat}, is winning this trick, so keep {other} for a rival."
    ),
    "why.moon_feed": (
        "Go for the moon: your partner, {seat}, is winning this trick, so add to its points."
    ),
    "why.partner_stops_moon": (
        "The other side has every point. If your partner, {seat}, takes this, there is no moon."
    ),
    "why.risk_partner": (
        "The price: your partner is winning a trick with {count} point.",
        "The price: your partner is winning a trick with {count} points.",
    ),
    "why.risk_queen.partners": "The risk: your side may take the Q♠ in this trick.",
    "why.risk_trick.partners": "The risk: this trick’s points may be your side’s.",
    "why.try_split.partners": (
        "The other side has every point so far. If your partner wins this heart, there is no moon."
    ),
    "why.hit_rival.partners": "The points go to {seat}, whose side is on {total}.",
    "why.drop_dear": "It stays under {top}, so its {count} points go to someone else.",
    "why.duck_dear": "Staying under {top} leaves {cards}, worth {count}, to someone else.",
    "why.discard_dear": "It is worth {count} points, and they go to whoever takes this trick.",
    "why.guard_dear": (
        "It keeps back {other}, worth {count}, to be dropped on someone else’s trick."
    ),
    "why.cheap_heart": "It adds only {count} points to the trick, fewer than {other} would.",
    "why.flush_dear": (
        "Leading spades forces out {cards} sooner, and this one is too low to take them."
    ),
}
