package browsertest

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestPastingAndSaving(t *testing.T) {
	both(t, "", func(b tab) {
		b.paste("3 1\n2 <img/src=x> 3\n0 0\n")
		b.shows("keep-message", `^line 2, board 1: unknown cell "<img/src=x>"`)
		b.until(`pasted.value.slice(pasted.selectionStart, pasted.selectionEnd) === "2 <img/src=x> 3"`)
		b.do(chromedp.SetValue(chromedp.CSS("#pasted"), "4 1\n2 0 1 3\n0 0\n"))
		b.doubleClick("#load")
		b.stays(`location.hash === "#v=1&board=SoxG"`)

		b.paste("oxoX\nS.#G\n")
		b.shows("problem", `read as text: line 1`)
		b.paste("S.#G\n")
		b.stays(`trouble.hidden`)

		b.click("#open-keep")
		for name, want := range map[string]string{
			"curling.in":  "4 1\n2 0 1 3\n0 0\n",
			"curling.txt": "S.#G\n",
			"curling.svg": "best: 2 throws",
		} {
			if _, text := b.downloaded(fmt.Sprintf("[data-file=%q]", name), name); !strings.Contains(text, want) {
				b.Errorf("%s is %q", name, text)
			}
		}
	})
}

func TestLevelsAreKnownByTheirPlace(t *testing.T) {
	both(t, "", func(b tab) {
		b.paste("SG\n\nS.#G\n\nGS")
		b.hasBoard("SG")
		b.paste("SG\n\nS.##G\n\nS..G")
		b.shows("level-place", "Pasted 2")
		b.click("#next")
		b.shows("best", "^3$")

		b.click("#mode-edit")
		b.clickCell(3, 0)
		b.hasBoard("SoxoG")
		b.click("#next")
		b.hasBoard("SooG")
		b.do(chromedp.Reload())
		b.shows("level-place", "Pasted 2 · 3 of 3")
		b.until("next.disabled")
		b.run("history.back()")
		b.shows("level-place", "Pasted 2 · 2 of 3")
		b.press("z")
		b.hasBoard("SoxxG")
	})
}

func TestTwoTabsKeepEachOthersWork(t *testing.T) {
	both(t, levels, func(b tab) {
		other := b.another()
		other.click("#next")
		other.press(kb.ArrowRight + kb.ArrowDown)
		other.shows("status", "won in 2")
		other.paste("One\nSG")
		other.shows("level-name", "One")
		b.toFront()
		b.press(kb.ArrowDown)
		b.shows("throws", "^1$")
		b.paste("Two\nGS")
		b.shows("level-name", "Two")

		later := b.another()
		later.shows("level-name", "Two")
		later.click("#open-shelf")
		later.shows("packs", `One[^]*Two[^]*begun[^]*✓ 2 throws`)
	})
}

// What people stored must open in every later release. This is all that one sitting stored.
func TestStorageOfReleaseAe2e3cb(t *testing.T) {
	stored, err := os.ReadFile("testdata/ae2e3cb-storage.json")
	if err != nil {
		t.Fatal(err)
	}
	both(t, levels, func(b tab) {
		b.run(fmt.Sprintf(`localStorage.clear(); Object.assign(localStorage, %s, {"curling/1/board/broken": "{", "curling/9/board/b": "a later version's"})`, stored))
		later := b.another()
		later.click("#open-shelf")
		later.click(`.pack[data-id="own"] .open`)
		later.shows("level-name", "^Mine$")
		later.shows("throws", "^1$")
		later.click("#mode-edit")
		later.press("y")
		later.hasBoard("SoxxG")
		later.press("zz")
		later.hasBoard("SoooG")
		later.click("#open-shelf")
		later.shows("packs", "Pasted 1[^]*First[^]*✓ 2 throws[^]*Second[^]*New levels[^]*Your boards[^]*Mine[^]*✓ 3 throws[^]*begun")
		later.do(chromedp.Reload()) // nothing comes twice
		later.click("#open-shelf")
		later.until(`packs.querySelectorAll(".controls:not([hidden])").length === 4`)
		later.until(`localStorage["curling/1/board/broken"] && localStorage["curling/9/board/b"]`)
	})
}

func TestStorageAndExportOfReleaseA1c3f78(t *testing.T) {
	t.Parallel()
	stored, err := os.ReadFile("testdata/a1c3f78-storage.json")
	if err != nil {
		t.Fatal(err)
	}
	export, _ := filepath.Abs("testdata/a1c3f78-export.json")
	for _, script := range []string{fmt.Sprintf("Object.assign(localStorage, %s)", stored), "0"} {
		b := open(t, "file://"+makeFile(t, ""))
		b.run(script)
		b.reload()
		b.click("#open-shelf")
		if script == "0" {
			b.importFile(export, "2 new levels, 0 new titles and 2 new or better wins")
		}
		b.shows("packs", "One✓ 2 throws[^]*Two[^]*rings✓ 1 throw[^]*breaksbegun")
		b.click(firstPack + "li:nth-child(2) .edit")
		b.press("zz")
		b.hasBoard("SooG")
	}
}

func TestStorageThatIsFullOrRefused(t *testing.T) {
	t.Parallel()
	b := open(t, "file://"+makeFile(t, levels))
	b.run(`Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); }`)
	b.press(kb.ArrowDown)
	b.shows("storage", "storage is full")
	b.refuseStorage()
	b.shows("storage", "does not let the page keep anything")
	b.press(kb.ArrowRight + kb.ArrowUp)
	b.shows("status", "won in 3")
}

func (b tab) refuseStorage() {
	const script = `Object.defineProperty(window, "localStorage", {
		get() { throw new DOMException("no", "SecurityError"); },
	})`
	params := page.AddScriptToEvaluateOnNewDocumentParams{Source: script}
	b.must(chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, params))
	b.reload()
}

func (b tab) fillStorage() {
	b.run(`for (let size = 1 << 22, n = 0; size > 0; ) {
		try { localStorage["filler" + n++] = "x".repeat(size); } catch { size >>= 1; }
	}`)
}

func TestAFullStorageDropsOldUndoStepsFirst(t *testing.T) {
	t.Parallel()
	b := open(t, "file://"+makeFile(t, levels))
	b.run(`localStorage["curling/2/history/old"] = JSON.stringify({undo: Array(9999).fill("S.G\n"), redo: [], time: 1})`)
	b.reload()
	b.click("#mode-edit")
	b.fillStorage()
	b.clickCell(1, 1)
	b.hasBoard("SoxxxGo-oxoooox-xoooooo")
	b.do(chromedp.Reload())
	b.shows("length", "^4$")
	b.press("z")
	b.hasBoard(firstLevel)
}
