"""Hurries a kiosk, for its tests and its benchmark. Streamlit's own timers are left alone."""

FASTER_FRAMES = """{
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw) => request((time) => draw(%s * time));
}"""


def hurry(page, factor, **seconds):
    """Call it before the page is opened. `seconds` sets any of the kiosk's times outright."""

    def shorten(route):
        script = route.fetch()
        faster = f"for (const name in TIMES) TIMES[name] /= {factor};"
        route.fulfill(
            response=script, body=f"{script.text()}{faster}Object.assign(TIMES, {seconds});"
        )

    page.route("**/dicelab.kiosk/times.js", shorten)
    page.add_init_script(FASTER_FRAMES % factor)
