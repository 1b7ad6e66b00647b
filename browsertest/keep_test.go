package browsertest

import (
	"fmt"
	"os"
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
		for name, want := range map[string]string{"curling.in": "4 1\n2 0 1 3\n0 0\n", "curling.txt": "S.#G\n", "curling.svg": "2 throws, RR"} {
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
		b.run("history.back()")
		b.shows("level-place", "Your boards")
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
		b.must(chromedp.Call(b.ctx, page.BringToFront, struct{}{}))
		b.press(kb.ArrowDown)
		b.shows("throws", "^1$")
		b.paste("Two\nGS")
		b.shows("level-name", "Two")

		later := b.another()
		later.shows("level-name", "Two")
		later.click("#open-shelf")
		later.shows("packs", `begun[^]*✓ 2 throws[^]*One[^]*Two`)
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
		later.click(".pack:last-child .open")
		later.shows("level-name", "^Mine$")
		later.shows("throws", "^1$")
		later.click("#mode-edit")
		later.press("y")
		later.hasBoard("SoxxG")
		later.press("zz")
		later.hasBoard("SoooG")
		later.click("#open-shelf")
		later.shows("packs", "✓ 3 throws[^]*begun[^]*Pasted 1[^]*First[^]*✓ 2 throws[^]*Second[^]*New levels[^]*Your boards[^]*Mine")
		later.until(`localStorage["curling/1/board/broken"] && localStorage["curling/9/board/b"]`)
	})
}

func TestStorageThatIsFullOrRefused(t *testing.T) {
	both(t, levels, func(b tab) {
		b.run(`Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); }`)
		b.press(kb.ArrowDown)
		b.shows("storage", "storage is full")
		b.must(chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
			Source: `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("no", "SecurityError"); } })`,
		}))
		b.do(chromedp.Reload())
		b.shows("storage", "does not let the page keep anything")
		b.press(kb.ArrowRight + kb.ArrowUp)
		b.shows("status", "won in 3")
	})
}

func TestArrangingAndSavingAsAGame(t *testing.T) {
	const title = "</script><!--<b>$&"
	path := makeFile(t, "")
	if info, err := os.Stat(path); err != nil || info.Size() > 2_500_000 {
		t.Errorf("the file is too large, or missing: %v, %v", info, err)
	}
	b := open(t, "file://"+path)
	for _, board := range []string{"SoxG", "SoxxG", "SoxxxG"} {
		b.run(fmt.Sprintf(`location.hash = "v=1&board=%s"`, board))
		b.shows("best", fmt.Sprintf("^%d$", len(board)-2))
	}
	b.click("#open-shelf")
	b.click("#arrange")
	const own = ".pack:last-child "
	b.fill(own+"li:nth-child(3) .rename", title)
	b.click(own + "li:nth-child(3) .earlier")
	b.click(own + "li:nth-child(3) .delete")
	b.click("#undelete")
	b.click(own + "li:nth-child(1) .delete")
	b.click(own + ".choose")
	b.fill("#game-name", "For you")
	b.shoot("arrange")
	if _, text := b.downloaded("#save-text", "For-you.txt"); text != title+"\nS.###G\n\nS.##G\n" {
		t.Errorf("the text is %q", text)
	}
	saved, _ := b.downloaded("#save-game", "For-you.html")

	friend := open(t, "file://"+saved)
	friend.until(fmt.Sprintf(`document.getElementById("level-name").textContent === %q`, title))
	friend.shows("level-place", "For you · 1 of 2")
	friend.shows("best", "^4$")
}
