package browsertest

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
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

// This is what one sitting with that release left in its file, and waiting in its browser.
func TestWorkOfReleaseD7dd8fc(t *testing.T) {
	t.Parallel()
	work := newWorkFile(t)
	writeFile(t, work, readFile(t, "testdata/d7dd8fc-work.json"))
	b := open(t, serveWork(t, work))
	waiting := strings.ReplaceAll(readFile(t, "testdata/d7dd8fc-waiting.json"), "WORK", work)
	b.run(fmt.Sprintf("Object.assign(localStorage, %s)", waiting))
	b.reload()
	b.click("#open-shelf")
	b.shows("packs", "Onebegun[^]*Two[^]*Waiting[^]*✓ 3 throws")
	b.click(".pack:nth-child(2) .delete-pack")
	b.click(firstPack + "li:nth-child(2) .edit")
	b.press("z")
	b.hasBoard("SooG")
	b.do(chromedp.Reload())
	b.click("#open-shelf")
	b.stays(`/Two/.test(packs.textContent) && !/Waiting/.test(packs.textContent)`)
}

func TestAnEarlierStorageIsTakenIntoEachWorkFile(t *testing.T) {
	t.Parallel()
	s := startServer(t, newWorkFile(t))
	b := open(t, s.address)
	b.run(fmt.Sprintf("Object.assign(localStorage, %s)", readFile(t, "testdata/ae2e3cb-storage.json")))
	for range 2 {
		b.reload()
		b.untilFileHas(s.work, "Second")
		s.stop()
		s.work = newWorkFile(t)
		s.start()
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
