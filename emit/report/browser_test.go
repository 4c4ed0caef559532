package report_test

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/emit/report"
	"github.com/spagen/spu/examples/corpus"
	"github.com/spagen/spu/isa/testenv"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/ir"
)

var picture = flag.Bool("picture", false, "retake docs/report.png")

// browsed has five functions, so that four are folded. The last has two loops.
var browsed = `.macro Square(to, from)
	fm   to, from, from // ` + hostile + `
.endmacro
` + strings.Repeat("\n", 20) + `.macro Loop(label)
label:
	lqd  aRegisterWithAVeryLongNameIndeed, 0(p)
	Square(x, aRegisterWithAVeryLongNameIndeed)
	Square(y, x)
` + strings.Repeat("\tfa   y, y, aRegisterWithAVeryLongNameIndeed\n", 40) + `	fma  k, k, y, y
	rotqbyi k, k, 4
	stqd k, 0(p)
	ai   p, p, 16
	ai   n, n, -1
	brnz n, label
.endmacro
.macro Kernel(name, loops)
.cfunc void name(qword* p, qword k, int n)
	.reg x, y, aRegisterWithAVeryLongNameIndeed
	Loop(tally)
	.if loops > 1
	il n, 100
	Loop(scatter)
	.endif
.endfunc
.endmacro
Kernel(a, 1); Kernel(b, 1); Kernel(c, 1); Kernel(d, 1); Kernel(e, 2)
`

// helpers are what the test's expressions use, beside the page's own all.
const helpers = `
var find = (selector, text = "") => all(document, selector).find(e => e.checkVisibility() && e.textContent.includes(text));
var inView = e => {
	const box = e.getBoundingClientRect();
	return e.contains(document.elementFromPoint(box.left + Math.min(box.width / 2, 30), box.top + Math.min(box.height / 2, 8)));
};
var lit = () => [".source", ".assembly", ".kernel", ".chain", ".graph", ".overlap", ".family", ".plot"].filter(
	place => document.querySelector(place + " .lit")).join(" ");
var brightness = colour => colour.match(/\d+/g).slice(0, 3).reduce((sum, part) => sum + part / 765, 0);
true`

type browser struct {
	*testing.T
	ctx context.Context
}

func newBrowser(t *testing.T) browser {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(testenv.Program(t, "chromium")), chromedp.Flag("disable-component-update", true))
	ctx, stop := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewContext(ctx)
	t.Cleanup(stop)
	return browser{t, ctx}
}

func (b browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	require.NoError(b, chromedp.Do(b.ctx, steps...))
}

func eval[T any](b browser, expression string) T {
	b.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](expression))
	require.NoError(b, err, expression)
	return value
}

func (b browser) holds(expression string) {
	b.Helper()
	assert.True(b, eval[bool](b, expression), expression)
}

func (b browser) open(k corpus.Kernel, scheme string, width, height int64) {
	b.Helper()
	build, err := k.Compile(ir.Settings{Level: 2}, pipeline.Options{})
	require.NoError(b, err)
	path := testenv.TempFile(b, "page.html", report.HTML(build.Module, func(string) []byte { return []byte(k.Source) }))
	b.do(chromedp.EmulateViewport(width, height), chromedp.Navigate("file://"+path))
	_, err = chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
	})
	require.NoError(b, err)
	b.holds(helpers)
}

// point brings an element into view and moves the mouse to it.
func (b browser) point(selector, text string) (x, y float64) {
	b.Helper()
	at := eval[[2]float64](b, fmt.Sprintf(`{
		const e = find(%q, %q);
		if (!inView(e)) e.scrollIntoView({block: "center"});
		const box = e.getBoundingClientRect();
		[box.left + Math.min(box.width / 2, 30), box.top + Math.min(box.height / 2, 8)]
	}`, selector, text))
	b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, at[0], at[1]))
	return at[0], at[1]
}

func (b browser) click(selector, text string) {
	b.Helper()
	b.do(chromedp.MouseClickXY(b.point(selector, text)))
}

func TestPageInABrowser(t *testing.T) {
	b := newBrowser(t)
	for _, scheme := range []string{"light", "dark"} {
		b.open(corpus.Kernel{Name: "k", Source: browsed}, scheme, 1024, 768)
		b.fits(scheme)
		b.pointing()
		b.pinning()
		b.keyboard()
		b.jumps()
	}
}

func (b browser) fits(scheme string) {
	b.holds(`document.title === "k.spa: loops"`)
	b.holds(`document.documentElement.scrollWidth <= innerWidth`)
	b.holds(`all(document, ".slot div, .kernel, .chain, .source, .family").every(e =>
		e.scrollWidth <= e.clientWidth && e.offsetWidth <= e.parentElement.clientWidth)`)
	b.holds(`!find("summary h4", "Dependences").closest("details").open && all(find(".chain"), "span").length === 2`)
	assert.Equal(b, scheme == "light", eval[bool](b, `brightness(getComputedStyle(document.body).backgroundColor) > 0.5`))
}

func (b browser) pointing() {
	b.point(".kernel div", "fm y, x")
	assert.Equal(b, ".source .assembly .kernel .graph .overlap", eval[string](b, "lit()"))
	b.holds(`inView(find(".source .lit", "fm   to")) && inView(find(".kernel .lit")) && inView(find(".where"))`)
	b.holds(`all(document, ".assembly .lit i").every(name => name.textContent !== "x")`) // that is the macro's other use
	assert.Regexp(b, `^k.spa:2\nin Square from k.spa:28\nin Loop from k.spa:\d+$`, eval[string](b, `find(".where").textContent`))
	b.holds(`{ const s = getComputedStyle(find(".kernel .lit")); Math.abs(brightness(s.color) - brightness(s.backgroundColor)) > 0.5 }`)

	b.point(".where", "")
	b.holds(`!!find(".source .lit", "fm   to")`) // the light stays on the way there

	b.point(".source div", "Square(x, ")
	b.holds(`!!find(".kernel .lit", "fm x") && all(document, ".kernel .lit").length === 1`)
	b.point(`.overlap [data-stage="1"]`, "")
	b.holds(`!!find(".kernel .lit") && all(document, ".kernel .lit").every(e => e.textContent.startsWith("+1 "))`)
	b.point(".plot a", "")
	assert.Equal(b, ".family .plot", eval[string](b, "lit()"))
}

func (b browser) pinning() {
	b.click(".kernel div", "fma k")
	b.point(".source div", "rotqbyi")
	b.holds(`!!find(".source .lit", "fma  k") && !find(".source .lit", "rotqbyi") && !!find(".chain .lit")`)
	b.click(".kernel div", "fma k")
	b.point(".source div", "rotqbyi")
	b.holds(`!!find(".kernel .lit", "rotqbyi") && !find(".pinned")`)
}

func (b browser) keyboard() {
	b.holds(`find(".function > summary").focus(); true`)
	b.do(chromedp.KeyEvent(kb.Escape + kb.Tab + kb.ArrowDown + kb.ArrowDown))
	const second = `all(find(".kernel"), "[data-op]")[1]`
	b.holds(`document.activeElement === ` + second + ` && ` + second + `.matches(".lit") && inView(find(".source .lit"))`)
	b.do(chromedp.KeyEvent(kb.Enter + kb.End))
	b.holds(second + `.matches(".pinned.lit") && inView(document.activeElement) && document.activeElement !== ` + second)
	b.do(chromedp.KeyEvent(kb.Escape))
	b.holds(`!document.querySelector(".lit, .pinned")`)
	b.do(chromedp.KeyEvent(kb.Tab))
	b.holds(`!find(".kernel").contains(document.activeElement)`) // the kernel is one stop
}

func (b browser) jumps() {
	const atTop = `{ const box = find("h3", "%s").getBoundingClientRect(); box.top >= 0 && box.top < 40 }`
	b.holds(`new Set(all(document, ".family tbody td:first-child").map(cell => cell.textContent)).size === 6`)
	for range 2 { // the second time, the address does not change
		b.holds(`all(document, ".function").at(-1).open = false; true`)
		b.click(".family a", "e/scatter")
		b.holds(fmt.Sprintf(atTop, "e/scatter"))
	}
	b.holds(`find(".family a", "c/tally").focus(); true`)
	b.do(chromedp.KeyEvent(kb.Enter))
	b.holds(fmt.Sprintf(atTop, "c/tally"))
}

func TestRetakeThePicture(t *testing.T) {
	if !*picture {
		return
	}
	b := newBrowser(t)
	for _, k := range corpus.All() {
		if k.Name == "normalize" {
			b.open(k, "light", 1400, 1090)
		}
	}
	b.click(".kernel div", "fi ")
	png, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(testenv.Root(t), "docs", "report.png"), png, 0o666))
}
