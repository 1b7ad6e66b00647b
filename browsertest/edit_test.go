package browsertest

import (
	"fmt"
	"os"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const firstLevel = "SoxxxGo-oooooox-xoooooo"

func TestEditing(t *testing.T) {
	both(t, levels, func(b tab) {
		b.click("#mode-edit")
		b.click("#show-route")
		b.shows("analysis", "Route: DRU\\nNot yet a puzzle: 1 fork, 0 repeats, 0 returns")
		b.shows("difficulty", "^1.7$")
		b.until(`cursor.getBoundingClientRect().width > 0`)
		b.shows("unique", "yes")
		b.clickCell(3, 0)
		b.shows("unique", "no")
		b.drag(4, 0, 2, 0)
		b.shows("length", "^1$")
		b.drag(5, 0, 6, 2)
		b.shows("analysis", "no route")
		b.hasBoard("Soooooo-oooooox-xoooooG")
		b.press("zzz")
		b.hasBoard(firstLevel)

		b.fill("#height", "4"+kb.Tab)
		b.run("rink.focus()")
		b.press(kb.ArrowDown + kb.ArrowLeft + " " + kb.ArrowLeft + "s")
		const edited = "ooxxxGo-oooooox-xoooooo-ooooSxo"
		b.hasBoard(edited)
		b.do(chromedp.Reload())
		b.shows("analysis", "Route: URU")
		b.until(`height.value === "4"`)
		b.press("zzz")
		b.hasBoard(firstLevel)
	})
}

func TestSizesAndHistory(t *testing.T) {
	both(t, levels, func(b tab) {
		b.run(`location.hash = "v=1&board=SoooG-ooooo-ooxoo-ooooo&mode=edit"`)
		b.click("#show-route")
		b.shows("analysis", "Route: R")
		b.fill("#width", "1"+kb.Tab)
		b.hasBoard("S-G-o-o")
		b.fill("#width", "3"+kb.Tab+"2")
		b.hasBoard("Soo-Goo-ooo-ooo")
		b.clickCell(2, 1)
		b.hasBoard("Soo-Gox")

		b.fill("#width", "99z") // a bad size is dropped, and nothing else is undone
		b.stays(`width.value === "3" && location.hash.includes("Soo-Gox")`)
		b.fill("#width", "4z") // the typed size is a step, and is undone
		b.stays(`width.value === "3"`)
		b.do(chromedp.KeyEvent("Z", chromedp.KeyModifiers(kb.ModifierCtrl, kb.ModifierShift)))
		b.hasBoard("Sooo-Goxo")

		x, y := b.cell(1, 0)
		b.mouse("mousePressed", x, y)
		b.press("z")
		x, y = b.cell(3, 0)
		b.mouse("mouseMoved", x, y)
		b.mouse("mouseReleased", x, y)
		b.hasBoard("Sooo-Goxo")
		b.press("y")
		b.hasBoard("Sxoo-Goxo")
	})
}

func TestZoomKeepsItsPlaceAndPaintsOnlyWhatIsSeen(t *testing.T) {
	both(t, levels+"\n"+largeLevel(t), func(b tab) {
		b.click("#open-shelf")
		b.click(".cards li:nth-child(4) .open")
		b.click("#mode-edit")
		b.shows("length", "^30$")
		b.shoot("large-route")
		b.click("#clear")
		b.click("#zoom-in")
		const middle = `(rink.parentNode.scrollLeft + rink.parentNode.clientWidth / 2) / rink.clientWidth`
		b.run("rink.parentNode.scrollTo(200, 200)")
		before := evaluate[float64](b, middle)
		b.click("#zoom-in")
		b.stays(fmt.Sprintf("Math.abs(%s - %v) < 0.01", middle, before))

		x, y := b.middle("#viewport")
		b.mouse("mousePressed", x, y)
		b.mouse("mouseMoved", x+100, y)
		b.mouse("mouseMoved", 1190, y)
		b.mouse("mouseReleased", 1190, y)
		b.until(`blocks.children.length > 1`)
		b.until(`[...blocks.children].every((block) => block.getBoundingClientRect().left < rink.parentNode.getBoundingClientRect().right)`)
	})
}

func TestASlowAnswerNeverOverwritesANewerOne(t *testing.T) {
	address, _ := serve(t, levels, "--port", "0")
	b := open(t, address)
	b.click("#mode-edit")
	b.shows("length", "^3$")
	// The next search is held back, and cannot be aborted, until release is called.
	b.run(`{
		const real = fetch;
		window.fetch = async (url, options) => {
			if (!url.endsWith("solve")) return real(url, options);
			window.fetch = real;
			const reply = await (await real(url, {...options, signal: null})).text();
			await new Promise((done) => { window.release = done; });
			return {ok: true, text: async () => reply};
		};
	}`)
	b.clickCell(2, 0)
	b.until("window.release")
	b.click("#clear")
	b.shows("length", "^1$")
	b.run("release()")
	b.stays(`document.querySelector("#length").textContent === "1"`)
}

func TestANewLevel(t *testing.T) {
	both(t, "", func(b tab) {
		b.prefer("prefers-color-scheme", "dark")
		// No such puzzle exists, so this search would run until its time is up.
		b.click("#open-new")
		b.fill("#new-throws", "60"+kb.Enter)
		b.shows("new-message", "Searching")
		b.press(kb.Escape + kb.ArrowRight)
		b.shows("throws", "^1$")

		b.click("#open-new")
		b.fill("#new-throws", "7")
		b.fill("#new-width", "8")
		b.doubleClick("#new-make")
		b.stays(`best.textContent === "7" && throws.textContent === "0"`)
		b.shows("level-place", "Your boards · 1 of 1")
		b.click("#mode-edit")
		b.shows("analysis", "A puzzle")
		b.shoot("edit-dark")
	})
}

func TestWhyWhatIfAndMend(t *testing.T) {
	both(t, levels, func(b tab) {
		b.run(`location.hash = "v=1&board=SoxG&mode=edit"`)
		b.click("#show-route")
		b.shows("analysis", "0 forks and needs 1")
		b.click("#what-if")
		b.shows("marks", "^–1$")
		b.clickCell(1, 0)
		b.shows("analysis", "no route. The stone can reach 1 cell")
		b.shows("marks", "^2–$")
		b.click("#what-if")
		b.until(`marks.querySelectorAll(".reach").length === 1`)

		const sketch = "SoxoxGo-oooooox-xoooooo-oooxooo-ooooxoo"
		b.run(`location.hash = "v=1&mode=edit&board=` + sketch + `"`)
		b.click("#show-route")
		b.shows("analysis", "2 shortest routes[^]*The rival RRR parts from DRU at throw 1")
		first := evaluate[string](b, "drawing.innerHTML")
		b.click("#rival")
		b.until(fmt.Sprintf("drawing.innerHTML !== %q", first))
		b.click("#what-if")
		b.until(`marks.children.length === 33`)
		b.until("drawing.children.length > 0") // the rival
		b.shoot("what-if")
		b.click("#open-mend")
		b.fill("#mend-throws", "6")
		b.doubleClick("#mend")
		b.shows("analysis", "Mending changed[^]*A puzzle")
		b.shows("length", "^6$")
		b.shows("marks", `\d.*!`) // what was mended shows among the marks of What if
		b.shoot("mended")
		b.click("#what-if")
		b.press("z")
		b.hasBoard(sketch)

		b.run(`location.hash = "v=1&mode=edit&board=SoxG-ooxo"`)
		b.hasBoard("SoxG-ooxo")
		b.until(`width.value === "4"`)
		b.fill("#width", "3"+kb.Tab)
		b.hasBoard("SGx-oox")
	})
}

func TestPaintingAHardBoardKeepsToAFewWorkers(t *testing.T) {
	hard, err := os.ReadFile("testdata/forty-throws.txt")
	if err != nil {
		t.Fatal(err)
	}
	b := open(t, "file://"+makeFile(t, string(hard)))
	b.click("#mode-edit")
	b.shows("length", "^40$")
	b.run(`window.started = 0; window.Worker = class extends Worker { constructor(url) { super(url); started++; } }`)
	b.click("#what-if")
	x, y := b.cell(0, 7)
	b.mouse("mousePressed", x, y)
	for column := range 16 {
		x, y = b.cell(column, 7)
		b.mouse("mouseMoved", x, y)
	}
	b.mouse("mouseReleased", x, y)
	b.until(`marks.children.length > 0`)
	b.stays(`started <= 3`)
}

func TestKeptCellsAreNeitherFlippedNorMended(t *testing.T) {
	both(t, levels, func(b tab) {
		const sketch = "SoxoxGo-oooooox-xoooooo-oooxooo-ooooxoo"
		const rings = `[...marks.querySelectorAll(".kept")].map((g) => g.getAttribute("transform").slice(10, 17)).join()`
		b.run(`location.hash = "v=1&mode=edit&board=` + sketch + `"`)
		b.until(`height.value === "5"`)
		b.click(`[data-tool="keep"]`)
		b.drag(1, 0, 4, 0)
		b.clickCell(1, 0)
		b.until(rings + ` === "2.5 0.5,3.5 0.5,4.5 0.5"`)
		b.hasBoard(sketch)
		b.click("#turn")
		b.until(rings + ` === "4.5 2.5,4.5 3.5,4.5 4.5"`)
		b.click("#edit-undo")
		b.until(rings + ` === "2.5 0.5,3.5 0.5,4.5 0.5"`)

		b.click("#what-if")
		b.until(`marks.querySelectorAll(":scope > :not(.kept)").length === 30`)
		b.shoot("kept")
		b.click("#open-mend")
		b.fill("#mend-throws", "6")
		b.click("#mend")
		b.shows("length", "^6$")
		b.until(`/board=S[ox]xoxG/.test(location.hash) && marks.querySelectorAll(".kept").length === 3`)

		b.run(`location.hash = "v=1&mode=edit&board=SoxG-ooxo"`)
		b.until(`height.value === "2" && marks.querySelectorAll(".kept").length === 0`)
	})
}
