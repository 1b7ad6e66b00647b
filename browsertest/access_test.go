package browsertest

import (
	"os"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestPlayingByEar(t *testing.T) {
	t.Parallel()
	b := open(t, "file://"+makeFile(t, levels))
	b.shows("position", `^Level 1, 3 rows by 7 columns. Best possible: 3 throws. Stone at row 1, column 1. Goal at row 1, column 6. `+
		`Down: a block, 2 cells away. Left: the edge. Right: a block, 2 cells away. Up: the edge.$`)
	b.press("b")
	b.shows("row", "^Row 1: the stone in column 1; the goal in column 6; blocks in columns 3, 4, 5.$")
	b.press(kb.ArrowDown)
	b.shows("position", `^The last throw went down, and broke the block at row 3, column 1. 1 throw made. Stone at row 2, column 1.*Down: the edge`)
	b.press("B")
	b.shows("row", "^Row 3: ice.$")
	b.press(kb.ArrowRight + kb.ArrowUp)
	b.shows("position", "went up, and entered the goal. 3 throws made")
	b.press("n")
	b.shows("position", "^Level 2, 2 rows by 5 columns. Best possible: 2 throws.*Down: a block, touching")
}

func TestTheFocusNeverFallsToTheBody(t *testing.T) {
	t.Parallel()
	b := open(t, "file://"+makeFile(t, levels))
	for _, control := range []string{"#close-solution", "#play-on"} {
		b.press("p")
		b.shows("pause", "Pause")
		b.press(" ,,,")
		b.click(control)
		b.stays("playback.hidden && document.activeElement === rink")
	}
	b.click("#next")
	b.click("#next")
	b.stays("next.disabled && document.activeElement === rink")
}

func TestTheListByKeyboard(t *testing.T) {
	t.Parallel()
	b := open(t, "file://"+makeFile(t, levels))
	b.paste("Level 1\nSG\n\nLevel 2\nS.G\n\nLevel 3\nS..G\n\nLevel 4\nS...G")
	b.hasBoard("SG")
	b.click("#next")
	b.click("#mode-edit")
	b.click("#open-shelf")
	b.press(kb.Delete)
	b.hasBoard("SooG") // its neighbour
	b.must(chromedp.Call(b.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: "Delete", AutoRepeat: new(true)}))
	b.stays(`/^Level 1,Level 2,Level 3,/.test([...packs.querySelectorAll(".name")].map(name => name.textContent))`)
	b.shows("level-place", "2 of 3")

	b.run(`packs.querySelector("li:nth-child(2) .move").focus()`)
	b.press(kb.ArrowDown)
	b.stays(`/Pasted · 2 of 3/.test(document.getElementById("level-place").textContent)`)
	b.must(chromedp.Call(b.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: "Enter", Text: "\r"}))
	b.shows("level-place", "New pack · 1 of 1")
	b.stays(`document.activeElement.matches('.open[aria-current="true"]')`)
}

func TestAxeFindsNothing(t *testing.T) {
	t.Parallel()
	axe, err := os.ReadFile("../tools/node_modules/axe-core/axe.min.js")
	if err != nil {
		t.Fatal(err, "; run npm ci --prefix tools")
	}
	b := open(t, "file://"+makeFile(t, levels))
	b.run(string(axe) + "; 0")
	b.paste("Title: Mine\nS.#G")
	b.shows("level-name", "Mine")
	for _, control := range []string{"#solution", "#close-solution", "#open-keep", "#open-new", "#open-shelf", "#mode-edit", "#open-mend"} {
		b.click(control)
		for _, scheme := range []string{"light", "dark"} {
			b.prefer("prefers-color-scheme", scheme)
			b.run(`window.found = undefined; axe.run().then(r => found = r.violations.map(v => v.id + ": " + v.nodes.map(n => n.target)).join("\n")); 0`)
			b.until("found !== undefined")
			if found := evaluate[string](b, "found"); found != "" {
				t.Errorf("after %s, %s:\n%s", control, scheme, found)
			}
		}
		b.run(`document.querySelector("dialog[open]")?.close()`)
	}
}
