package browsertest

import (
	"fmt"
	"net/url"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"
)

// serveWork starts a server on a new port, with the given work file.
func serveWork(t *testing.T, work string) string {
	address, _ := serve(t, levels, "--port", "0", "--work", work)
	return address
}

// untilFileHas waits for the work file to hold a text.
func (b tab) untilFileHas(work, text string) {
	b.Helper()
	for {
		if content, _ := os.ReadFile(work); strings.Contains(string(content), text) {
			return
		}
		b.must(nil, b.ctx.Err())
		time.Sleep(20 * time.Millisecond)
	}
}

func TestWorkIsThereOnAnotherPortAndInAnotherBrowser(t *testing.T) {
	t.Parallel()
	work := newWorkFile(t)
	b := open(t, serveWork(t, work))
	b.refuseStorage()
	b.press(winFirst)
	b.shows("status", "won in 3")
	b.paste("Title: Kept\nS.#G")
	b.hasBoard("SoxG")
	b.untilFileHas(work, "Kept")

	other := open(t, serveWork(t, work))
	other.click("#open-shelf")
	other.shows("packs", "Kept[^]*✓ 3 throws")
	other.shows("kept-where", "work.json")

	// The file is an export.
	file := open(t, "file://"+makeFile(t, levels))
	file.click("#open-shelf")
	file.importFile(work, "1 new level, 0 new titles and 1 new or better win")
}

func TestTwoServersLoseNothingAndADeletedPackStaysDeleted(t *testing.T) {
	t.Parallel()
	work := newWorkFile(t)
	first, second := open(t, serveWork(t, work)), open(t, serveWork(t, work))
	first.paste("Title: One\nSG")
	second.paste("Title: Two\nGS")
	for _, b := range []tab{first, second} {
		b.until(`!document.querySelector("dialog[open]")`)
		b.click("#open-shelf")
		b.until(`/One/.test(packs.textContent) && /Two/.test(packs.textContent)`)
	}
	first.run(`[...document.querySelectorAll(".pack")].find(p => /One/.test(p.textContent))
		.querySelector(".delete-pack").click()`)
	const onlyTwo = `!/One/.test(packs.textContent) && /Two/.test(packs.textContent)`
	second.until(onlyTwo)
	for _, b := range []tab{first, second} {
		b.reload()
		b.click("#open-shelf")
		b.stays(onlyTwo)
	}
}

func TestWhatABrowserHoldsIsMergedOnce(t *testing.T) {
	t.Parallel()
	stored, err := os.ReadFile("testdata/a1c3f78-storage.json")
	if err != nil {
		t.Fatal(err)
	}
	work := newWorkFile(t)
	b := open(t, serveWork(t, work))
	b.run(fmt.Sprintf("Object.assign(localStorage, %s)", stored))
	b.reload()
	b.untilFileHas(work, `"Two"`)

	other := open(t, serveWork(t, work))
	other.click("#open-shelf")
	other.shows("packs", "One✓ 2 throws[^]*Two")
	other.click(firstPack + ".delete-pack")
	b.click("#open-shelf")
	b.until(`!/One✓/.test(packs.textContent)`)
	b.reload()
	b.click("#open-shelf")
	b.stays(`!/One✓/.test(packs.textContent)`)
}

func TestAWinWhileTheServerIsDownReachesTheFile(t *testing.T) {
	t.Parallel()
	work := newWorkFile(t)
	address, stop := serve(t, levels, "--port", "0", "--work", work)
	b := open(t, address)
	b.run(`(ask => fetch = (url, options) => url === "work" ? Promise.reject() : ask(url, options))(fetch)`)
	b.press(winFirst)
	b.shows("status", "won in 3")
	stop()
	parsed, _ := url.Parse(address)
	serve(t, levels, "--port", parsed.Port(), "--work", work)
	b.reload()
	b.untilFileHas(work, "won/")
	open(t, serveWork(t, work)).shows("yours", "^3$")
}

func TestAWorkFileThatCannotBeReadIsLeftAndReported(t *testing.T) {
	t.Parallel()
	const broken = `{"packs": [cut off`
	work := newWorkFile(t)
	if err := os.WriteFile(work, []byte(broken), 0o600); err != nil {
		t.Fatal(err)
	}
	b := open(t, serveWork(t, work))
	b.press(winFirst)
	b.shows("status", "won in 3")
	b.shows("storage", "work.json")
	b.reload()
	b.shows("yours", "^3$")
	if content, _ := os.ReadFile(work); string(content) != broken {
		t.Errorf("the file is now %q", content)
	}
}

func TestTheFileAsksForPersistentStorage(t *testing.T) {
	t.Parallel()
	b := open(t, "file://"+makeFile(t, levels))
	b.run(`navigator.storage.persist = async () => window.asked = true`)
	b.press(winFirst)
	b.until("window.asked")
	b.click("#open-shelf")
	b.shows("kept-where", "Firefox[^]*Export all")
	b.press(kb.Escape)
}

func TestAWinOnAnyReleasedLadderBoardIsInTheList(t *testing.T) {
	t.Parallel()
	text, err := os.ReadFile("../internal/play/testdata/released-ladders.txt")
	if err != nil {
		t.Fatal(err)
	}
	b := open(t, "file://"+makeFile(t, ""))
	// Releases keep a win under this hash of the board's picture, which must therefore never change.
	boards := evaluate[int](b, fmt.Sprintf(`{
		const fnv = (characters, seed) => characters
			.reduce((sum, c) => Math.imul(sum ^ c.charCodeAt(0), 0x01000193), seed) >>> 0;
		const hash = (text) => fnv([...text].reverse(), 0x050c5d1f).toString(36) + "-" +
			fnv([...text], 0x811c9dc5).toString(36);
		const pictures = new Set(%q.match(/(^[.#SG]+\n)+/gm));
		for (const board of [...pictures].map(hash)) {
			localStorage["curling/2/play/won/" + board] = JSON.stringify({board, best: 99});
		}
		pictures.size;
	}`, text))
	b.reload()
	b.click("#open-shelf")
	b.until(fmt.Sprintf(`packs.querySelectorAll(".won").length === %d`, boards))
}

func TestLeavingAsksFirstWhileAChangeIsKeptNowhere(t *testing.T) {
	t.Parallel()
	const asks = `!dispatchEvent(new Event("beforeunload", {cancelable: true}))`
	b := open(t, serveWork(t, newWorkFile(t)))
	b.fillStorage()
	b.run(`window.ask = fetch; fetch = (url, options) => url === "work" ? Promise.reject() : ask(url, options)`)
	b.press(kb.ArrowDown)
	b.until(asks)
	b.run("fetch = ask")
	b.until("!(" + asks + ")")
}
