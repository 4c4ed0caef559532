package progress

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

// screen is what a meter writes while work runs, on a clock that only sleep moves.
func screen(t *testing.T, work func(*Meter)) string {
	var out strings.Builder
	synctest.Test(t, func(*testing.T) {
		m := start(&out, "reading")
		work(m)
		m.Stop()
		time.Sleep(time.Minute)
		m.Stop()
	})
	return out.String()
}

func TestQuickWorkShowsNothing(t *testing.T) {
	assert.Empty(t, screen(t, func(*Meter) { time.Sleep(patience / 2) }))
}

func TestSlowWorkShowsALineAndErasesIt(t *testing.T) {
	got := screen(t, func(m *Meter) {
		m.Next("compiling", 3)
		m.Step()
		time.Sleep(patience + interval/2)
		m.Next("writing", 0)
		time.Sleep(interval)
	})
	assert.Equal(t, "compiling: 1 of 3, 1s\rwriting: 1s          \r           \r", got)
}

func TestOnlyATerminalShowsIt(t *testing.T) {
	var out strings.Builder
	synctest.Test(t, func(*testing.T) {
		defer Start(&out, "reading").Stop()
		time.Sleep(time.Minute)
	})
	assert.Empty(t, out.String())
}
