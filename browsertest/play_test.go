package browsertest

import (
	"fmt"
	"net/url"
	"os/exec"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// The first has the shortest route DRU, and hammering along its top wins in 4.
const levels = "S.###G.\n......#\n#......\n\n#.S.#\n..#G.\n\nS.#.#.#.#.#.G\n"

func TestPlaying(t *testing.T) {
	both(t, levels, func(b tab) {
		b.shows("best", "^3$")
		b.press("h")
		b.shows("status", "Throw down")

		b.press(kb.ArrowRight + "h") // the hint is for where the stone now is
		b.shows("status", "Throw right. The goal is 3 throws away")
		b.shoot("hint")
		b.press(kb.ArrowRight + kb.ArrowRight + kb.ArrowRight)
		b.shows("status", "won in 4 throws, with help. It can be done in 3")

		b.click("#undo")
		b.shows("throws", "^3$")
		b.until(`document.querySelectorAll("#blocks .gap").length === 3`)
		b.press(kb.ArrowUp)
		b.shows("status", "left the board")

		b.click("#restart")
		b.shows("throws", "^0$")
		b.clickCell(0, 2)
		b.shows("throws", "^1$")
		b.do(chromedp.Reload())
		b.shows("position", "Stone at row 2, column 1")
		b.clickCell(4, 1)
		b.clickCell(5, 0) // during the slide: right of where the stone was, but above where it will stop
		b.shows("status", "won in 3 throws.* That is the best")
		b.shows("yours", "^3$")

		b.doubleClick("#onward")
		b.stays(`best.textContent === "2" && throws.textContent === "0"`)
		b.run("history.back()")
		b.stays(`yours.textContent === "3" && throws.textContent === "0"`) // a won level is ready to be played again

		b.click("#next")
		b.shows("best", "^2$")
		b.press(kb.ArrowDown)
		b.shows("status", "cannot throw down.*touches a block")
		b.press(kb.ArrowRight + kb.ArrowLeft)
		b.shows("status", "No throw is left")
		b.press("z" + kb.ArrowDown)
		b.shows("status", "won in 2")

		b.click("#open-shelf")
		b.click(".cards li:nth-child(3) .open")
		b.press(kb.ArrowRight)
		b.must(chromedp.Call(b.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: "ArrowRight", AutoRepeat: new(true)}))
		b.stays(`throws.textContent === "1"`)
		b.press(kb.ArrowRight + kb.ArrowRight + kb.ArrowRight + kb.ArrowRight + kb.ArrowRight)
		b.shows("status", "You have won all 3 levels")
	})
}

func TestTheSolutionTakesInputAsItIsShown(t *testing.T) {
	both(t, levels, func(b tab) {
		b.press(kb.ArrowRight + "p")
		b.shows("status", "That is the solution, in 3 throws")
		b.shoot("solution")
		b.press("z")
		b.shows("position", "Stone at row 2, column 6")
		b.press(kb.Escape)
		b.shows("position", "Stone at row 1, column 2")

		b.press("p")
		b.shows("pause", "Pause")
		b.click("#pause")
		b.press(",,,.")
		b.stays(`throws.textContent === "1" && pause.textContent === "Play"`)
		b.click("#play-on")
		b.until(`playback.hidden && throws.textContent === "1" && !location.hash.includes("route")`)

		b.press("p")
		b.shows("pause", "Pause")
		b.click("#pause")
		b.press(",,,.." + kb.ArrowUp)
		b.shows("status", "won in 3 throws, with help")
		b.press("z")
		b.shows("position", "Stone at row 2, column 1")
	})
}

func TestALimit(t *testing.T) {
	both(t, levels, func(b tab) {
		b.press(kb.ArrowRight)
		b.stays(`document.getElementById("status").textContent === "Your throw."`) // a dead end is the player's to find
		b.press("h")
		b.shows("status", "no longer be reached within the limit")
		b.press(kb.ArrowRight + kb.ArrowRight)
		b.shows("status", "no throws left")
	}, "--limit", "3")
}

// People keep links. These are of release 7fd5ab2, and must open in every later one.
func TestLinksOfVersionOne(t *testing.T) {
	both(t, "", func(b tab) {
		b.run(`location.hash = "v=1&board=SoxxxGo-oooooox-xoooooo&route=DR"`)
		b.shows("position", "Stone at row 2, column 6. Goal at row 1, column 6")
		b.run(`location.hash = "v=1&board=ooooo-oSooo-oooGo-oxooo&mode=edit"`) // its ladder's first level
		b.shows("length", "^2$")
		b.run(`location.hash = "v=1&board=SoxG&route=RXR"`)
		b.shows("problem", "only up to throw 1")
		b.run(`location.hash = "v=1&board=Sox-o"`)
		b.shows("problem", "does not open: line 2, board 1: short row")
		b.run(`location.hash = "v=2&board=SG"`)
		b.shows("problem", "newer version")
	})
}

func TestAServerThatStopsAndStarts(t *testing.T) {
	work := newWorkFile(t)
	address, stop := serve(t, levels, "--port", "0", "--work", work)
	b := open(t, address)
	b.shows("best", "^3$")
	stop()
	b.click("#next")
	b.press("h")
	b.stays(`/does not answer/.test(problem.textContent) && !/Thinking|Loading/.test(document.getElementById("status").textContent)`)
	parsed, _ := url.Parse(address)
	serve(t, levels, "--port", parsed.Port(), "--work", work)
	b.until(`trouble.hidden && !storage.textContent`)
	b.press("h")
	b.shows("status", "Throw right. The goal is 2 throws away")
}

func largeLevel(t *testing.T) string {
	large, err := exec.Command(program, "generate", "--size", "64x64", "--throws", "30", "--seed", "1", "--format", "picture").Output()
	if err != nil {
		t.Fatal(err)
	}
	return string(large)
}

func inView(id string) string {
	return fmt.Sprintf(`(r => r.top >= 0 && r.bottom <= innerHeight && r.height > 0)(document.getElementById(%q).getBoundingClientRect())`, id)
}

func TestAPhone(t *testing.T) {
	both(t, levels+"\n"+largeLevel(t), func(b tab) {
		b.prefer("prefers-reduced-motion", "reduce")
		for _, width := range []int64{320, 390} {
			b.phone(width)
			b.until(inView("rules") + "&&" + inView("rink") + "&&" + inView("undo") + "&&" + inView("hint"))
			b.until(fmt.Sprintf(`rules.open && document.documentElement.scrollWidth <= %d && document.documentElement.scrollHeight <= 720`, width))
		}
		b.run(`Element.prototype.animate = () => { throw new Error("it moves"); }`)
		b.swipe(0, 20)
		b.shows("position", "Stone at row 2, column 1")
		b.swipe(60, 5)
		b.shows("position", "Stone at row 2, column 6")

		b.click("#open-shelf")
		b.click(".cards li:nth-child(4) .open")
		b.shows("best", "^30$")
		b.press("h")
		b.shows("status", "The goal is 30 throws away")
		b.until(`arrow.getBoundingClientRect().width > 15`)
		b.shoot("phone-large")
		for range 3 {
			b.click("#zoom-in")
			b.until(`(r => document.getElementById("viewport").contains(document.elementFromPoint(r.x + r.width / 2, r.y + r.height / 2)))(stone.getBoundingClientRect())`)
		}
		b.reload()
		for _, mode := range []string{"play", "edit"} {
			b.click("#mode-" + mode)
			link, width := evaluate[string](b, "location.hash"), evaluate[float64](b, "rink.clientWidth")
			x, y := b.middle("#viewport")
			b.touch([4]float64{x - 30, y, x - 60, y}, [4]float64{x + 30, y, x + 60, y})
			b.until(fmt.Sprint("rink.clientWidth > 1.5 * ", width))
			scrolled := evaluate[float64](b, "rink.parentNode.scrollLeft")
			b.swipe(-70, 0)
			b.stays(fmt.Sprintf("rink.parentNode.scrollLeft > %v + 50 && location.hash === %q", scrolled, link))
		}
		b.shoot("phone-zoomed")
		before := evaluate[string](b, "location.hash")
		b.swipe(0, 0)
		b.until(fmt.Sprintf("location.hash !== %q", before))
	})
}

func TestNothingDiscardsAGame(t *testing.T) {
	both(t, levels, func(b tab) {
		b.shows("best", "^3$")
		x, y := b.cell(1, 0)
		b.do(chromedp.MouseClickXY(x+20, y), chromedp.MouseClickXY(x+20, y, chromedp.ClickCount(2)))
		b.stays(`throws.textContent === "1" && drawing.children.length > 0`)
		b.click("#restart")
		b.press("p")
		b.shows("pause", "Pause")
		b.press(" ,,,.")
		b.stays(`pause.textContent === "Play" && /throw 1 of 3 goes down/.test(document.getElementById("status").textContent)`)
		b.press(kb.Escape + "z")
		b.shows("position", "Stone at row 1, column 2")

		b.click("#open-keep")
		b.click("#copy-link")
		b.until(`link.value.endsWith("board=` + firstLevel + `")`)
		b.click("#with-position")
		b.until(`link.hidden && document.getElementById("keep-message").textContent === ""`)
		b.click("#copy-link")
		b.until(`link.value.endsWith("&route=R")`)
		b.shoot("share")
		b.press(kb.Escape)
		b.run(`location.hash = "v=1&board=` + firstLevel + `&route=DR"`)
		b.shows("position", "Stone at row 2, column 6")
		b.do(chromedp.Reload())
		b.shows("position", "Stone at row 2, column 6")
		b.press("z")
		b.shows("position", "Stone at row 1, column 2")
	})
}

func TestSmallScreens(t *testing.T) {
	both(t, levels, func(b tab) {
		b.do(chromedp.EmulateViewport(320, 568, chromedp.EmulateMobile), chromedp.Reload())
		b.shows("best", "^3$")
		b.until(`stage.clientHeight > 220 && ` + inView("hint"))
		b.shoot("small")
		b.click("#rules summary")
		b.until(`rules.open && rink.clientWidth > 200`)
		b.shoot("small-rules")
		b.click("#open-shelf")
		b.until(`document.querySelector("#shelf-footer").clientHeight < 80`)
		b.shoot("small-list")
		b.press(kb.Escape)
		b.click("#rules summary")
		b.do(chromedp.EmulateViewport(720, 340, chromedp.EmulateMobile))
		b.press("p")
		b.until(inView("pause") + "&&" + inView("close-solution"))
		b.shoot("sideways")
	})
}
