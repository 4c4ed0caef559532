package good

type Box struct{ Min, Max [4]float32 }

type Tag struct {
	Kind  uint8
	Codes [4]int16
}

type Body struct {
	Awake  bool
	Mass   float64
	Bounds Box
	Frame  [3][4]float32
	Tags   [2]Tag
	_      [12]byte
}
