package browsertest

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// onFile runs a test on the one file alone, whose actions are the served page's.
func onFile(t *testing.T, levels string) tab {
	t.Parallel()
	b := open(t, "file://"+makeFile(t, levels))
	b.shows("best", `\d`)
	return b
}

const routeIsHidden = `/route is hidden/.test(analysis.textContent) &&
	drawing.children.length + marks.children.length === 0`

func TestWhatIfAndAWorksheetAreHelp(t *testing.T) {
	b := onFile(t, levels)
	b.click("#mode-edit")
	b.stays(routeIsHidden + ` && difficulty.textContent === "–"`)
	b.click("#what-if")
	b.until("marks.children.length > 0")
	b.click("#mode-play")
	b.press(winFirst)
	b.shows("status", "won in 3 throws, with help")

	b.press("n")
	b.click("#mode-edit")
	b.stays(routeIsHidden) // What if is not left on for the next level
	b.click("#open-shelf")
	b.click(firstPack + ".save")
	b.downloaded("#save-worksheet", "Levels-worksheet.html")
	b.press(kb.Escape + kb.Escape)
	b.click("#mode-play")
	b.press("ds")
	b.shows("status", "won in 2 throws, with help")
}

func TestAPictureHasTheRouteOnlyAfterTheBestWin(t *testing.T) {
	b := onFile(t, levels)
	for _, want := range []string{">best: 3 throws<", ">3 throws, DRU<"} {
		b.click("#open-keep")
		_, text := b.downloaded(`[data-format="svg"]`, "curling.svg")
		if !strings.Contains(text, want) || strings.Contains(text, "linejoin") != strings.Contains(want, "DRU") {
			t.Errorf("it should have %s:\n%s", want, text)
		}
		b.press(kb.Escape + "r" + winFirst)
		b.shows("status", "won in 3 throws. That")
	}
}

func TestNeitherAHintNorALongerWinOpensTheEditor(t *testing.T) {
	b := onFile(t, levels)
	b.press("h")
	b.shows("status", "Throw down")
	b.click("#mode-edit")
	b.stays(routeIsHidden)
	b.click("#mode-play")
	b.press("dddd")
	b.shows("status", "won in 4")
	b.click("#mode-edit")
	b.stays(routeIsHidden)
	b.click("#show-route")
	b.shows("analysis", "Route: DRU")
	b.click("#mode-play")
	b.press(winFirst)
	b.shows("status", "won in 3 throws, with help")
}

func TestTheThrowsOfALinkAreHelp(t *testing.T) {
	b := onFile(t, levels)
	b.run(`location.hash = "v=1&board=` + firstLevel + `&route=DRU"`)
	b.shows("throws", "^3$")
	b.press("z" + kb.ArrowUp)
	b.shows("status", "won in 3 throws, with help")
	// Two wins later, that game is still not the player's own.
	b.press("rddddr")
	b.press("zzzzzzz" + kb.ArrowUp)
	b.stays(`/won in 3 throws, with help/.test(document.getElementById("status").textContent)`)
}

func TestRedoAndAHeldUndo(t *testing.T) {
	both(t, levels, func(b tab) {
		b.press("sdzzy")
		b.shows("position", "went down.* 1 throw made")
		b.reload()
		b.click("#redo")
		b.shows("position", "went right.* 2 throws made")
		b.until(`redo.ariaDisabled === "true"`)
		b.press("rs")
		for range 4 {
			held := input.DispatchKeyEventParams{Type: "keyDown", Key: "z", AutoRepeat: new(true)}
			b.must(chromedp.Call(b.ctx, input.DispatchKeyEvent, held))
		}
		b.stays(`throws.textContent === "0"`)
		b.press("z")
		b.shows("position", "earlier game. 2 throws made")
		b.press("ZZ")
		b.shows("position", "went down.* 1 throw made")
	})
}

func TestAReturningPlayerOpensAtTheFirstLevelNotWon(t *testing.T) {
	t.Parallel()
	s := startServer(t, newWorkFile(t))
	b := open(t, s.address)
	b.press(winFirst)
	b.shows("status", "won in 3")
	open(t, s.address).shows("level-place", "2 of 3")
}

func TestFlippingAndCorrectingAGameThatWasSent(t *testing.T) {
	both(t, levels, func(b tab) {
		b.click("#next")
		b.click("#mode-edit")
		steps := [][2]string{{"#flip-across", "xoSox-oGxoo"}, {"#flip-down", "oGxoo-xoSox"}, {"#turn", "xo-oG-Sx-oo-xo"}}
		for _, step := range steps {
			b.click(step[0])
			b.hasBoard(step[1])
		}
		b.shows("level-place", "^Copy of .* · 2 of 3")
		b.press("z")
		b.hasBoard(steps[1][1])

		// The original leads to its correction, and the pack is copied once.
		b.click("#open-shelf")
		b.click(".pack:nth-child(2) li:nth-child(2) .open")
		b.hasBoard("xoSox-ooxGo")
		b.click("#mode-edit")
		b.hasBoard(steps[1][1])
		b.shoot("editor")
	})
}

func TestRulesThatWereOpenedAgainFoldForAWin(t *testing.T) {
	b := onFile(t, levels)
	b.do(chromedp.EmulateViewport(568, 320, chromedp.EmulateMobile), chromedp.Reload())
	b.shows("best", "^3$")
	for range 2 {
		b.click("#rules summary")
		b.until("rules.open")
		b.run("rink.focus()")
		b.press("r" + winFirst)
		b.shows("status", "won in 3")
		b.until("!rules.open && " + inView("status"))
	}
}

func TestAGameOutlastsAnEditThatIsUndone(t *testing.T) {
	b := onFile(t, levels)
	b.paste("S.#.#\n.....\n...G.")
	b.shows("level-place", "Pasted")
	b.press("d")
	b.shows("throws", "^1$")
	b.click("#mode-edit")
	b.click("#show-route")
	b.clickCell(0, 2)
	b.hasBoard("Soxox-ooooo-xooGo")
	b.press("z")
	b.hasBoard("Soxox-ooooo-oooGo")
	b.click("#mode-play")
	b.stays(`throws.textContent === "1"`)
}

func TestAnImportHidesNoGame(t *testing.T) {
	b := onFile(t, levels)
	b.press("sd")
	b.shows("throws", "^2$")
	b.click("#open-shelf")
	export, _ := b.downloaded("#export", "curling-export.json")

	// The game here was begun in another file, on a level with the same picture.
	other := open(t, "file://"+makeFile(t, levels+"\nSG\n"))
	other.press("s")
	other.shows("throws", "^1$")
	other = newTab(t, other.ctx, b.address)
	other.click("#open-shelf")
	other.importFile(export, "Imported")
	other.stays(`throws.textContent === "1"`)
}

func TestEachDeedIsAnnouncedAsWhatItIs(t *testing.T) {
	b := onFile(t, levels)
	b.press("sr")
	b.shows("position", "^Restarted. 0 throws")
	b.press("sp")
	b.shows("position", "^The solution: ")
	b.press(kb.Escape)
	b.shows("position", "^The solution is closed. Back in your game. 1 throw")

	b.press("n")
	b.click("#next")
	b.shows("best", "^2$")
	b.run(`window.said = []; const status = document.getElementById("status");
		new MutationObserver(() => said.push(status.textContent)).observe(status, {childList: true})`)
	b.press("ss")
	b.until(`said.filter((words) => /cannot throw down/.test(words)).length === 2 && said.at(-1) !== said.at(-2)`)
}

func TestAnotherProgramOnThePortIsToldInWords(t *testing.T) {
	t.Parallel()
	b := open(t, startServer(t, newWorkFile(t)).address)
	b.run(`fetch = async () => new Response("<html>Hello</html>")`)
	b.press("s")
	b.shows("problem", "^Another program answers on this port")
}

func TestASecondDownloadInFirefoxSaysWhereTheWinsAre(t *testing.T) {
	second := filepath.Join(t.TempDir(), "game(1).html")
	writeFile(t, second, readFile(t, makeFile(t, levels)))
	f := startFirefox(t)
	f.open("file://" + second)
	f.shows("keeps them with that file's name")
}

func TestAWorksheetKeepsItsCellsAndItsNumbers(t *testing.T) {
	board := "S.#G" + strings.Repeat(".", 9) + strings.Repeat("\n"+strings.Repeat(".", 13), 7) + "\n\n"
	b := onFile(t, "Title: Won in 1 go\n"+board+"Title: "+strings.Repeat("A long title. ", 14)+"\n"+board)
	b.click("#open-shelf")
	b.click(firstPack + ".save")
	path, _ := b.downloaded("#save-worksheet", "Levels-worksheet.html")
	b.do(chromedp.Navigate("file://" + path))
	const size = `document.querySelectorAll("figure svg")[%d].getBoundingClientRect().height`
	b.until(fmt.Sprintf(size+" === "+size, 0, 1))
	b.until(`document.querySelector("figcaption").innerText === "1. Won in 1 go"`)
	b.shoot("worksheet")
}
