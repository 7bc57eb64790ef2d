"""What the canvas draws for a coin, a spinner and a small die."""

from dicelab import evaluate
from dicelab.ui.stage.hands import Entrant, hand_data

# Draws each face alone in a square tray, and gives the colours at these points of it.
PAINT = """async ([hand, faces, size, points]) => {
  const { href } = new URL(performance.getEntriesByType("resource")
    .find(({ name }) => name.endsWith("/hand.js")).name);
  const [{ drawHand }, { Surface }, { restingPlace }] = await Promise.all(
    ["hand.js", "surface.js", "spinner.js"].map((name) => import(new URL(name, href))));
  return faces.map((face, n) => {
    const surface = Object.assign(new Surface(), { family: "sans-serif", ink: "#000" });
    surface.canvas.width = surface.canvas.height = size;
    const tray = { x: 0, y: 0, width: size, height: size };
    drawHand(surface, tray, hand, { faces: [face] }, { t: 1, n });
    const at = ([x, y]) => [...surface.pen.getImageData(x * size, y * size, 1, 1).data];
    const stops = [-0.999, -0.4, 0, 0.5, 1].map((luck) => restingPlace(hand.kinds[0], face, luck));
    return { colours: points.map(at), stops };
  });
}"""


def test_things_look_like_themselves(visit):
    page = visit("duel")

    def painted(text, faces, size, *points):
        (result,) = evaluate(text)
        hand = hand_data(Entrant("", "#4595e0", result.tree, result.distribution))
        kinds = [k | {"marks": {str(n): m for n, m in k["marks"].items()}} for k in hand["kinds"]]
        return page.app.evaluate(PAINT, [hand | {"kinds": kinds}, faces, size, points])

    # A cube would fill the upper corners, which a pyramid leaves empty.
    for size in (24, 40, 100):
        for text, is_filled in (("d4", False), ("d6", True)):
            (die,) = painted(text, [1], size, (0.25, 0.25), (0.75, 0.25))
            assert [alpha > 128 for *_, alpha in die["colours"]] == [is_filled] * 2

    heads, tails = painted('d{"Heads","Tails"}', [1, 2], 120, (0.12, 0.48), (0.12, 0.12))
    assert heads["colours"][0] != tails["colours"][0]
    assert heads["colours"][1][3] == 0

    spins = painted('d{"Red":60,"Blue":39,"Gold"}', [1, 2, 3], 200, (0.65, 0.85), (0.15, 0.6))
    for spin, (start, end) in zip(spins, [(0, 0.6), (0.6, 0.99), (0.99, 1)]):
        assert all(start < stop < end for stop in spin["stops"])
    red, blue = spins[2]["colours"]
    assert red[0] > 200 > 100 > red[2]
    assert blue[2] > 200 > 100 > blue[0]
