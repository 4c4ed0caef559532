package bad

// The rest of a package need not compile: its bindings may be out of date.
var _ = Gone{}

type Foreign struct {
	Count int
	Next  *Foreign
	Names [2]string
}

type Skewed struct {
	ID       uint32
	Position [4]float32
}

type Short struct {
	Position [4]float32
	ID       uint32
}

type Outer struct{ Inner Foreign }

type Number float32

type Plain struct {
	Weight float32
	Row    [8]float32
}
