package browsertest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// Its shortest route is DRU. Hammering along the top wins in 4.
const level = "S.###G.\n......#\n#......\n"

func TestPlaying(t *testing.T) {
	b := open(t, level)
	b.shows("best", "^3$")
	b.press("h")
	b.shows("status", "Throw down")

	b.press(kb.ArrowRight + "h") // the hint is for where the stone now is
	b.shows("status", "Throw right. The goal is 3 throws away")
	b.shoot("hint")
	b.press(kb.ArrowRight + kb.ArrowRight + kb.ArrowRight)
	b.shows("status", "won in 4 throws. It can be done in 3")

	b.click("#undo")
	b.shows("throws", "^3$")
	b.until(`document.querySelectorAll("#blocks .gap").length === 3`)
	b.press(kb.ArrowUp)
	b.shows("status", "left the board")
	b.shoot("lost")

	b.click("#restart")
	b.shows("throws", "^0$")
	b.clickCell(0, 2)
	b.shows("throws", "^1$")
	b.do(chromedp.Reload())
	b.shows("position", "Stone at row 2, column 1")
	b.press(kb.ArrowRight + kb.ArrowUp)
	b.shows("status", "won in 3 throws. That is the best")
	b.shoot("won")

	b.click("#onward")
	b.shows("best", "^2$")
	b.do(chromedp.Evaluate[chromedp.Void]("history.back()"))
	b.shows("best", "^3$")
}

func TestNoticesAndPlayback(t *testing.T) {
	b := open(t, "#.S.#\n..#G.\n")
	b.press(kb.ArrowDown)
	b.shows("status", "cannot throw down.*touches a block")
	b.press(kb.ArrowRight + kb.ArrowLeft)
	b.shows("status", "can no longer be reached")
	b.press("p")
	b.shows("status", "That is the solution, in 2 throws")
	b.press("p")
	b.shows("position", "Stone at row 1, column 2")
	b.shows("status", "can no longer be reached")
}

func TestALimit(t *testing.T) {
	b := open(t, level, "--limit", "3")
	b.press(kb.ArrowRight)
	b.shows("status", "no longer be reached within the limit")
	b.press(kb.ArrowRight + kb.ArrowRight)
	b.shows("status", "no throws left")
}

func TestEditing(t *testing.T) {
	b := open(t, level)
	b.click("#mode-edit")
	b.shows("analysis", "Route: DRU")
	b.shows("unique", "yes")
	b.clickCell(3, 0)
	b.shows("unique", "no")
	b.drag(4, 0, 2, 0)
	b.shows("length", "^1$")
	b.drag(5, 0, 6, 2)
	b.shows("analysis", "no route")
	b.until(`location.hash.includes("Soooooo-oooooox-xoooooG")`)
	b.press("zzz")
	b.shows("analysis", "Route: DRU")

	b.do(chromedp.Focus(chromedp.CSS("#height")))
	b.press(kb.ArrowUp + kb.Tab)
	b.press(kb.ArrowDown + kb.ArrowLeft + " " + kb.ArrowLeft + "s")
	const edited = "board=ooxxxGo-oooooox-xoooooo-ooooSxo&mode=edit"
	b.until(fmt.Sprintf("location.hash.endsWith(%q)", edited))
	b.do(chromedp.Reload())
	b.shows("analysis", "Route: URU")
	b.until(fmt.Sprintf("location.hash.endsWith(%q) && height.value === '4'", edited))
}

func TestASlowAnswerNeverOverwritesANewerOne(t *testing.T) {
	b := open(t, level)
	b.click("#mode-edit")
	b.shows("analysis", "Route: DRU")
	// The next answer is held back, and cannot be aborted, until release is called.
	b.do(chromedp.Evaluate[chromedp.Void](`{
		const real = fetch;
		window.fetch = async (url, options) => {
			window.fetch = real;
			const reply = await (await real(url, {...options, signal: null})).json();
			await new Promise((done) => { window.release = done; });
			return {ok: true, json: async () => reply};
		};
	}`))
	b.clickCell(2, 0)
	b.until("window.release")
	b.click("#clear")
	b.shows("length", "^1$")
	b.do(chromedp.Evaluate[chromedp.Void]("release()"))
	if got := evaluate[string](b, `document.querySelector("#length").textContent`); got != "1" {
		t.Errorf("the length became %s", got)
	}
}

func TestPastingAndSaving(t *testing.T) {
	b, dir := open(t, ""), t.TempDir()
	b.click("#open-keep")
	b.do(chromedp.SetValue(chromedp.CSS("#pasted"), "3 1\n2 <img/src=x> 3\n"))
	b.click("#load")
	b.shows("keep-message", `^line 2, board 1: unknown cell "<img/src=x>"`)
	b.shoot("paste")
	b.do(chromedp.SetValue(chromedp.CSS("#pasted"), "4 1\n2 0 1 3\n0 0\n"))
	b.click("#load")
	b.until(`location.hash === "#v=1&board=SoxG"`)

	b.must(chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir}))
	b.click("#open-keep")
	for name, want := range map[string]string{"curling.in": "4 1\n2 0 1 3\n0 0\n", "curling.txt": "S.#G\n", "curling.svg": "2 throws, RR"} {
		b.click(fmt.Sprintf("[data-file=%q]", name))
		for text, _ := os.ReadFile(filepath.Join(dir, name)); !strings.Contains(string(text), want); text, _ = os.ReadFile(filepath.Join(dir, name)) {
			b.must(nil, b.ctx.Err())
			time.Sleep(20 * time.Millisecond)
		}
	}
}

// People keep links. This one must open in every later release.
func TestLinksOfVersionOne(t *testing.T) {
	b := open(t, "")
	b.do(chromedp.Evaluate[chromedp.Void](`location.hash = "v=1&board=SoxxxGo-oooooox-xoooooo&route=DR"`))
	b.shows("position", "Stone at row 2, column 6. Goal at row 1, column 6")
	b.do(chromedp.Evaluate[chromedp.Void](`location.hash = "v=1&board=Sox-o"`))
	b.shows("problem", "does not open: line 2, board 1: short row")
	b.do(chromedp.Evaluate[chromedp.Void](`location.hash = "v=2&board=SG"`))
	b.shows("problem", "newer version")
}

func TestANewLevel(t *testing.T) {
	b := open(t, "")
	b.prefer("prefers-color-scheme", "dark")
	b.click("#open-new")
	b.do(chromedp.SetValue(chromedp.CSS("#new-throws"), "14"))
	b.shoot("new")
	b.click("#new-make")
	b.shows("best", "^14$")
	b.click("#mode-edit")
	b.shows("unique", "yes")
	b.shoot("edit-dark")
}

func TestAPhone(t *testing.T) {
	large, err := exec.Command(program, "generate", "--size", "64x64", "--throws", "30", "--seed", "1", "--format", "picture").Output()
	if err != nil {
		t.Fatal(err)
	}
	b := open(t, level+"\n"+string(large))
	b.prefer("prefers-reduced-motion", "reduce")
	b.do(chromedp.EmulateViewport(360, 720, chromedp.EmulateMobile, chromedp.EmulateTouch), chromedp.Reload())
	b.shows("best", "^3$")
	b.do(chromedp.Evaluate[chromedp.Void](`Element.prototype.animate = () => { throw new Error("it moves"); }`))
	b.swipe(0, 60)
	b.shows("position", "Stone at row 2, column 1")
	b.swipe(60, 5)
	b.shows("position", "Stone at row 2, column 6")
	b.shoot("phone")

	b.click("#next")
	b.shows("best", "^30$")
	b.until(`rink.getBoundingClientRect().right <= 360 && document.documentElement.scrollWidth <= 360`)
	b.shoot("phone-large")
	b.click("#zoom-in")
	b.click("#zoom-in")
	b.until(`(r => r.left > 0 && r.right < 360 && r.width > 10)(stone.getBoundingClientRect()) && document.documentElement.scrollWidth <= 360`)
	b.shoot("phone-zoomed")
}
