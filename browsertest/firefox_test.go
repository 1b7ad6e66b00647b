package browsertest

import (
	"bufio"
	"context"
	"encoding/json"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

type object = map[string]any

// A firefox is a session of WebDriver BiDi, which Firefox speaks by itself.
type firefox struct {
	*testing.T
	ctx    context.Context
	socket *websocket.Conn
}

func startFirefox(t *testing.T) firefox {
	path, err := exec.LookPath("firefox-esr")
	if err != nil {
		path = "firefox"
	}
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
	cmd := exec.CommandContext(ctx, path, "--headless", "--offline", "--no-remote", "--profile", t.TempDir(), "--remote-debugging-port", "0")
	messages, _ := cmd.StderrPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait(); cancel() })
	for lines := bufio.NewScanner(messages); lines.Scan(); {
		if address, ok := strings.CutPrefix(lines.Text(), "WebDriver BiDi listening on "); ok {
			socket, _, err := websocket.Dial(ctx, address+"/session", nil)
			if err != nil {
				t.Fatal(err)
			}
			f := firefox{t, ctx, socket}
			f.call("session.new", object{"capabilities": object{}})
			t.Cleanup(func() { f.call("browser.close", object{}) })
			return f
		}
	}
	t.Fatal("Firefox gave no address")
	return firefox{}
}

func (f firefox) call(method string, params object) (result json.RawMessage) {
	var reply struct {
		Message string
		Result  json.RawMessage
	}
	err := wsjson.Write(f.ctx, f.socket, object{"id": 1, "method": method, "params": params})
	if err == nil {
		err = wsjson.Read(f.ctx, f.socket, &reply)
	}
	if err != nil || reply.Message != "" {
		f.Fatal(method, err, reply.Message)
	}
	return reply.Result
}

func TestTheFileInFirefox(t *testing.T) {
	address := "file://" + makeFile(t, levels)
	f := startFirefox(t)
	var tab struct{ Context string }
	if err := json.Unmarshal(f.call("browsingContext.create", object{"type": "tab"}), &tab); err != nil {
		t.Fatal(err)
	}
	shows := func(words string) {
		t.Helper()
		for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(50 * time.Millisecond) {
			text := f.call("script.evaluate", object{"expression": "document.body.innerText", "target": object{"context": tab.Context}, "awaitPromise": false})
			if strings.Contains(string(text), words) {
				return
			}
			if time.Now().After(deadline) {
				t.Fatalf("%q never shows in %s", words, text)
			}
		}
	}
	press := func(keys string) {
		var actions []object
		for _, key := range keys {
			actions = append(actions, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
		}
		f.call("input.performActions", object{"context": tab.Context, "actions": []object{{"type": "key", "id": "keys", "actions": actions}}})
	}
	const up, right, down = "\ue013", "\ue014", "\ue015"
	f.call("browsingContext.navigate", object{"context": tab.Context, "url": address, "wait": "complete"})
	shows("Throw the stone")
	press(down + "h")
	shows("Throw right. The goal is 2 throws away")
	f.call("browsingContext.navigate", object{"context": tab.Context, "url": address, "wait": "complete"})
	shows("Your throw")
	press(right + up)
	shows("won in 3 throws, with help. That is the best")
}
