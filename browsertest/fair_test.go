package browsertest

import (
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestTheEditorGivesNoRouteAway(t *testing.T) {
	both(t, levels, func(b tab) {
		b.click("#mode-edit")
		b.shows("analysis", "route is hidden")
		b.stays(`!/DRU/.test(panel.textContent) && drawing.children.length === 0`)
		b.click("#mode-play")
		b.click("#next")
		b.click("#mode-edit")
		b.click("#show-route")
		b.shows("analysis", "Route: RD")
		b.do(chromedp.Reload())
		b.shows("analysis", "Route: RD")
		b.click("#mode-play")
		b.press(kb.ArrowRight + kb.ArrowDown)
		b.shows("status", "won in 2 throws, with help")
		b.click("#previous")
		b.press(winFirst)
		b.shows("yours", "^3$")
		b.shows("yours-name", "Your best")
		b.click("#mode-edit")
		b.shows("analysis", "Route: DRU")
	})
}

func TestAHintThatIsNotGivenIsNoHelp(t *testing.T) {
	both(t, levels, func(b tab) {
		b.press(kb.ArrowUp)
		b.shows("position", "off|left")
		b.press("hr" + winFirst)
		b.shows("yours", "^3$")
		b.shows("yours-name", "Your best")
	})
}

func TestAGameUnderALimitIgnoresLongerWins(t *testing.T) {
	t.Parallel()
	const level = "S.####G\n"
	work := newWorkFile(t)
	address, _ := serve(t, level, "--port", "0", "--work", work)
	b := open(t, address)
	for range 5 {
		b.press(kb.ArrowRight)
	}
	b.shows("status", "won in 5")
	b.untilFileHas(work, "won/")
	address, _ = serve(t, level, "--port", "0", "--work", work, "--limit", "4")
	open(t, address).stays(`throws.textContent === "0 / 4" && yours.textContent === "–"`)
}

func TestDeletingAPackInAnOldPageLeavesTheCopyItsWins(t *testing.T) {
	t.Parallel()
	stored, err := os.ReadFile("testdata/ae2e3cb-storage.json")
	if err != nil {
		t.Fatal(err)
	}
	b := open(t, "file://"+makeFile(t, levels))
	b.run(fmt.Sprintf(`localStorage.clear(); Object.assign(localStorage, %s)`, stored))
	b.reload()
	b.run(`for (const key of Object.keys(localStorage)) if (key.startsWith("curling/1/")) delete localStorage[key]`)
	b.reload()
	b.click("#open-shelf")
	b.shows("packs", "First✓ 2 throws")
}

func TestAWinSettlesAndTheListTellsTheBestPossible(t *testing.T) {
	both(t, levels, func(b tab) {
		b.until("rules.open")
		b.press(winFirst)
		b.until(`document.querySelector("#ripple").getAnimations().length > 0`)
		b.until("!rules.open")
		b.shoot("won")
		b.prefer("prefers-reduced-motion", "reduce")
		b.run(`location.hash = "v=1&board=oSoxo-ooooo-oGoox-ooxoo"`)
		b.shows("best", "^1$")
		b.press(kb.ArrowRight + kb.ArrowDown + kb.ArrowLeft)
		b.shows("status", "won in 3")
		b.stays(`document.querySelector("#ripple").getAnimations().length === 0`)
		b.click("#open-shelf")
		b.shows("packs", "✓ 3 throws, can be 1[^]*✓ 3 throws ★ best")
		b.shoot("won-list")
	})
}

func TestExportDownloadsEachTime(t *testing.T) {
	both(t, levels, func(b tab) {
		b.click("#open-shelf")
		for range 2 {
			b.downloaded("#export", "curling-export.json")
		}
	})
}

func TestTypingATitleWhileAnotherTabPaintsThatLevel(t *testing.T) {
	both(t, levels, func(b tab) {
		b.paste("Title: A\nS.#.\n...G")
		b.shows("level-name", "^A$")
		other := b.another()
		other.shows("level-name", "^A$")
		other.click("#mode-edit")
		b.toFront()
		b.click("#open-shelf")
		b.fill(firstPack+".rename", "Ne")
		other.run("clear.click()")
		b.hasBoard("Sooo-oooG")
		b.press("ws")
		b.stays(`document.activeElement.value === "News"`)
	})
}

func TestTwoClicksOnOneSpotAreTwoThrows(t *testing.T) {
	both(t, "S.#.#.#G\n", func(b tab) {
		b.clickCell(7, 0)
		time.Sleep(250 * time.Millisecond)
		b.clickCell(7, 0)
		b.shows("throws", "^2$")
	})
}

func TestAClickAfterATypedSizeLands(t *testing.T) {
	both(t, levels, func(b tab) {
		b.click("#mode-edit")
		b.fill("#width", "60")
		x, y := b.middle("#what-if")
		b.mouse("mousePressed", x, y)
		time.Sleep(150 * time.Millisecond)
		b.mouse("mouseReleased", x, y)
		b.until(`document.querySelector("#what-if").ariaPressed === "true" && /board=[Sox]{5}Go{54}-/.test(location.hash)`)
	})
}

func TestEachEventIsSpokenOnce(t *testing.T) {
	both(t, levels, func(b tab) {
		b.run(`window.said = []; new MutationObserver(() => said.push(position.textContent))
			.observe(position, {childList: true, characterData: true, subtree: true})`)
		b.click("#next")
		b.stays(`said.length === 1 && /Best possible: 2/.test(said[0])`)
		b.press(kb.ArrowRight)
		b.until("said.length === 2")
		b.press("z")
		b.stays(`said.length === 3 && /taken back/.test(said[2])`)
		b.press("p")
		b.until(`/^The solution: right, down/.test(said[3]) && document.getElementById("status").ariaLive === "off"`)
	})
}

func TestAWinAndAnErrorAreInViewOnASmallScreen(t *testing.T) {
	t.Parallel()
	for _, size := range [][2]int64{{320, 568}, {568, 320}, {720, 340}} {
		b := open(t, "file://"+makeFile(t, levels))
		b.do(chromedp.EmulateViewport(size[0], size[1], chromedp.EmulateMobile), chromedp.Reload())
		b.shows("best", "^3$")
		b.press(winFirst)
		b.shows("status", "won in 3")
		b.shoot(fmt.Sprint("won-", size[0]))
		b.until(inView("status") + "&&" + inView("onward"))
		b.paste("S?G")
		b.shows("keep-message", "line 1")
		b.until(inView("keep-message"))
	}
}

func TestAHintIsDrawnClearOfTheTrail(t *testing.T) {
	both(t, levels+"\n"+largeLevel(t), func(b tab) {
		b.press(kb.ArrowDown + "h")
		b.until(`arrow.dataset.direction === "R"`)
		b.until(`drawing.compareDocumentPosition(stone) & Node.DOCUMENT_POSITION_FOLLOWING`)
		b.shoot("hint")
		b.click("#open-shelf")
		b.click(".cards li:nth-child(4) .open")
		b.shows("best", "^30$")
		b.press("h")
		b.until(`arrow.dataset.direction`)
		b.shoot("hint-large")
		b.stays(`((a, v) => a.width > 10 && a.left >= v.left && a.right <= v.right && a.top >= v.top && a.bottom <= v.bottom)(
			arrow.getBoundingClientRect(), document.querySelector("#viewport").getBoundingClientRect())`)
	})
}

func TestAServerFaultIsToldInWords(t *testing.T) {
	t.Parallel()
	address, _ := serve(t, levels, "--port", "0")
	b := open(t, address)
	b.run(`fetch = async () => new Response("<html>", {status: 500})`)
	b.press(kb.ArrowDown)
	b.shows("problem", `^The server failed \(status 500\)`)
}

func TestTheFileDecidesABoardThatNeedsTheGraph(t *testing.T) {
	t.Parallel()
	board, err := os.ReadFile("testdata/needs-the-graph.txt")
	if err != nil {
		t.Fatal(err)
	}
	b := open(t, "file://"+makeFile(t, string(board)))
	b.click("#mode-edit")
	b.shows("length", "^none$")
}
