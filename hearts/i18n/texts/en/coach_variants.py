"""The coach's sentences about partners, and about cards that cost more, in English."""

TEXTS: dict[str, str | tuple[str, str]] = {
    "side.other": "the other team",
    "chance.own_moon.partners": (
        "Against good players, your team’s chance of shooting the moon is {percent}%."
    ),
    "why.overtake_partner": (
        "It beats your partner’s card, {top}. The trick costs your team the same whichever of "
        "you takes it."
    ),
    "why.under_partner": (
        "It stays under your partner’s card, {top}, and you keep your higher cards."
    ),
    "why.spare_partner": (
        "Your partner, {seat}, is winning this trick, so keep {other} for an opponent."
    ),
    "why.moon_feed": (
        "Go for the moon: your partner, {seat}, is winning this trick, so put points in it."
    ),
    "why.partner_stops_moon": (
        "The other team has every point. If your partner, {seat}, takes this, there is no moon."
    ),
    "why.risk_partner": (
        "The price: your partner is winning a trick with {count} point.",
        "The price: your partner is winning a trick with {count} points.",
    ),
    "why.risk_queen.partners": "The risk: your team may take the Q♠ in this trick.",
    "why.risk_trick.partners": "The risk: your team may take the points in this trick.",
    "why.try_split.partners": (
        "The other team has every point so far. If your partner wins this heart, there is no moon."
    ),
    "why.hit_rival.partners": "The points go to {seat}, whose team has {total}.",
    "why.drop_dear": "It stays under {top}, so its {count} points go to someone else.",
    "why.duck_dear": "It stays under {top}, so someone else takes {cards}: {count} points.",
    "why.discard_dear": "It is worth {count} points, and they go to whoever takes this trick.",
    "why.guard_dear": "You keep {other}, worth {count} points, to drop on someone else’s trick.",
    "why.cheap_heart": "It adds only {count} points to the trick, fewer than {other} would.",
    "why.flush_dear": (
        "Leading spades forces out {cards} sooner, and this one is too low to take them."
    ),
}
