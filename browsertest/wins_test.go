package browsertest

import (
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	winFirst  = kb.ArrowDown + kb.ArrowRight + kb.ArrowUp
	firstPack = ".pack:first-child "
)

func (b tab) importFile(path, said string) {
	b.Helper()
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#import-file"), []string{path}))
	b.shows("shelf-message", said)
}

func TestAWinSurvivesACorrectedFile(t *testing.T) {
	t.Parallel()
	work := newWorkFile(t)
	address, stop := serve(t, levels, "--port", "0", "--work", work)
	b := open(t, address)
	b.press(winFirst)
	b.shows("status", "won in 3")
	b.click("#next")
	b.press(kb.ArrowRight)
	b.shows("throws", "^1$")
	stop()
	parsed, _ := url.Parse(address)
	serve(t, strings.Replace(levels, "S.#.#.#", "S.#...#", 1), "--port", parsed.Port(), "--work", work)

	b.reload() // the open tab's level has another id now
	b.stays(`trouble.hidden && throws.textContent === "1" && /2 of 3/.test(document.getElementById("level-place").textContent)`)
	b.click("#previous")
	b.stays(`yours.textContent === "3" && throws.textContent === "0"`)
	b.press("z")
	b.shows("status", "won in 3")
}

func TestWinsOfVersionOneSurviveImportAndExport(t *testing.T) {
	t.Parallel()
	b := open(t, "file://"+makeFile(t, levels))
	b.press(kb.ArrowDown)
	b.shows("throws", "^1$")
	b.click("#open-shelf")
	begun, _ := b.downloaded("#export", "curling-export.json")

	stored, _ := os.ReadFile("testdata/ae2e3cb-storage.json")
	b.run(fmt.Sprintf(`localStorage.clear(); Object.assign(localStorage, %s, {"curling/1/play/other.1": '{"board":"other","best":7}'})`, stored))
	b.reload()
	b.click("#open-shelf")
	b.importFile(begun, "0 new or better wins")
	b.shows("packs", "Level 1✓ 3 throws")
	_, text := b.downloaded("#export", "curling-export.json")
	var file struct{ Play map[string]struct{ Best int } }
	if err := json.Unmarshal([]byte(text), &file); err != nil || file.Play["won/other"].Best != 7 {
		t.Errorf("the win of another game is not in %s", text)
	}

	// An older file still has its packs, and one that is deleted here stays so.
	b.click(firstPack + ".delete-pack")
	b.reload()
	b.until(fmt.Sprintf(`Object.entries(%s).every(([key, text]) => localStorage[key] === text)`, stored))
	b.click("#open-shelf")
	b.stays(`!/First/.test(packs.textContent) && /Mine/.test(packs.textContent)`)
}

func TestImportBringsEditsTitlesAndTheirWins(t *testing.T) {
	t.Parallel()
	b := open(t, "file://"+makeFile(t, levels))
	b.paste("Title: One\nS.#G\n\nTitle: Two\nS..G")
	b.hasBoard("SoxG")
	b.click("#open-shelf")
	before, _ := b.downloaded("#export", "curling-export.json")
	b.fill(firstPack+"li:nth-child(2) .rename", "Second")
	b.click(firstPack + ".edit")
	b.clickCell(1, 0)
	b.clickCell(1, 0)
	b.clickCell(2, 0)
	b.fill("#width", "5"+kb.Enter)
	b.hasBoard("SooGo")
	b.click("#mode-play")
	b.press(kb.ArrowRight)
	b.shows("status", "won in 1")
	b.click("#open-shelf")
	after, _ := b.downloaded("#export", "curling-export.json")
	b.importFile(before, "1 new level, 0 new titles") // the later title stays
	b.shows("packs", "Second")

	b.run(`localStorage.clear(); history.replaceState(null, "", location.pathname)`)
	b.reload()
	b.click("#open-shelf")
	b.importFile(before, "2 new levels")
	b.importFile(after, "1 new level, 1 new title and 1 new or better win")
	b.shows("packs", "1. One4×1[^]*2. Second[^]*3. One✓ 1 throw")
	b.importFile(after, "0 new levels, 0 new titles and 0 new")
}

func TestASecondTabLeavesAWinOnTheScreen(t *testing.T) {
	t.Parallel()
	b := open(t, "file://"+makeFile(t, levels))
	idle := b.another()
	b.toFront()
	b.press(winFirst)
	idle.shows("yours", "^3$")
	b.another().stays(`throws.textContent === "0"`)
	b.stays(`/won in 3/.test(document.getElementById("status").textContent)`)
}

func TestABookmarkOpensYourOwnGame(t *testing.T) {
	t.Parallel()
	b := open(t, "file://"+makeFile(t, levels))
	b.press(kb.ArrowDown)
	b.shows("throws", "^1$")
	newTab(t, b.ctx, evaluate[string](b, "location.href")).stays(`throws.textContent === "1"`)
}

func TestUndoWashesNoHelpAway(t *testing.T) {
	t.Parallel()
	b := open(t, "file://"+makeFile(t, levels))
	b.press(kb.ArrowDown + kb.ArrowRight + "p")
	b.shows("pause", "Pause")
	b.press(" ,,,..")
	b.until(`throws.textContent === "2" && drawing.children.length > 0`) // a paused solution has its trail
	for range 2 {
		b.press(kb.ArrowUp)
		b.shows("status", "won in 3 throws, with help")
		b.press("z")
		b.shows("throws", "^2$")
	}
	b.press("rp")
	b.shows("pause", "Pause")
	b.press(kb.Escape + kb.ArrowDown + "p")
	b.shows("pause", "Pause")
	b.press(" ,,,.." + kb.ArrowUp)
	b.shows("status", "with help")
	b.press("z" + kb.ArrowRight + kb.ArrowUp) // this Undo brings back the game of one throw
	b.shows("status", "won in 3 throws, with help")
	b.shows("yours-name", "helped")
}

func TestAnotherTabChangesThePack(t *testing.T) {
	t.Parallel()
	address, _ := serve(t, levels, "--port", "0")
	b := open(t, address)
	b.paste("Title: Old\nS.#.#\n....G\n#....")
	b.shows("level-name", "Old")
	other := b.another()
	rename := func(title string) {
		other.run(fmt.Sprintf(`(f => { f.value = %q; f.dispatchEvent(new Event("input")); })(document.querySelector(".rename"))`, title))
	}
	other.click("#open-shelf")
	b.toFront()
	b.click("#open-shelf")
	b.click(firstPack + ".rename")
	rename("New")
	b.until(`document.activeElement.value === "New"`)

	b.click(firstPack + ".save")
	rename("Newer")
	b.shows("level-name", "Newer")
	if _, text := b.downloaded("#save-text", "Pasted.txt"); !strings.HasPrefix(text, "Title: Newer\n") {
		t.Errorf("it saved %q", text)
	}
	b.press(kb.Escape)
	b.click(firstPack + ".edit")

	// The answer to Mend is held back until the other tab has changed the board.
	b.run(`(ask => fetch = async (url, options) => { if (url === "api/mend") await new Promise(go => window.release = go); return ask(url, options); })(fetch)`)
	b.click("#open-mend")
	b.click("#mend")
	b.until("window.release")
	other.run(`document.querySelector(".edit").click(); clear.click()`)
	b.hasBoard("Soooo-ooooG-ooooo")
	b.run("release()")
	b.shows("mend-message", "changed in another tab")
	b.hasBoard("Soooo-ooooG-ooooo")
}

func TestEachLevelOfALargePackGetsItsOwnTime(t *testing.T) {
	t.Parallel()
	hard, err := os.ReadFile(filepath.Join("testdata", "undecided.txt"))
	if err != nil {
		t.Fatal(err)
	}
	address, _ := serve(t, string(hard)+strings.Repeat("\nS.#G"+strings.Repeat(".", 60)+strings.Repeat("\n"+strings.Repeat(".", 64), 63)+"\n", 260),
		"--port", "0", "--timeout", "500ms")
	b := open(t, address)
	b.click("#open-shelf")
	b.click(firstPack + ".save")
	b.shows("save-warnings", "^There was no time to check 1 level.$")
	if _, sheet := b.downloaded("#save-worksheet", "From-the-file-worksheet.html"); strings.Count(sheet, "RR (best: 2 throws)") != 260 {
		t.Error("some levels have no answer")
	}
}
