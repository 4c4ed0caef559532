package cartoon

import "slices"

// options are the filter's -D symbols.
type options struct {
	blurTaps, shadeBits int
	scharr, keepAlpha   bool
}

// A plane has a byte for each pixel.
type plane struct {
	pix   []byte
	width int
}

func (p plane) height() int  { return len(p.pix) / p.width }
func (p plane) blank() plane { return plane{make([]byte, len(p.pix)), p.width} }
func (p plane) clone() plane { return plane{slices.Clone(p.pix), p.width} }

// A neighbourhood gives the pixel at an offset from the one being computed.
type neighbourhood func(dx, dy int) int

func (p plane) filter(f func(neighbourhood) int) plane {
	out := p.blank()
	for i := range out.pix {
		out.pix[i] = clamp(f(func(dx, dy int) int {
			x, y := min(max(i%p.width+dx, 0), p.width-1), min(max(i/p.width+dy, 0), p.height()-1)
			return int(p.pix[y*p.width+x])
		}))
	}
	return out
}

func clamp(n int) byte { return byte(min(max(n, 0), 255)) }

func split(rgba []byte, width int) (planes [4]plane) {
	for pixel := range slices.Chunk(rgba, 4) {
		luma := clamp((77*int(pixel[0]) + 150*int(pixel[1]) + 29*int(pixel[2]) + 128) >> 8)
		for i, value := range [4]byte{pixel[0], pixel[1], pixel[2], luma} {
			planes[i] = plane{append(planes[i].pix, value), width}
		}
	}
	return planes
}

func ranked(at neighbourhood) (nine []int) {
	for i := range 9 {
		nine = append(nine, at(i%3-1, i/3-1))
	}
	slices.Sort(nine)
	return nine
}

func median(at neighbourhood) int  { return ranked(at)[4] }
func thicken(at neighbourhood) int { return ranked(at)[8] }

func sharpen(at neighbourhood) int {
	return (8*at(0, 0) - at(-1, 0) - at(1, 0) - at(0, -1) - at(0, 1)) >> 2
}

func (o options) blur(at neighbourhood) int {
	weights := []int{1, 4, 6, 4, 1}
	if o.blurTaps == 3 {
		weights = []int{0, 4, 8, 4, 0}
	}
	sum := 128
	for i := range 25 {
		sum += weights[i%5] * weights[i/5] * at(i%5-2, i/5-2)
	}
	return sum >> 8
}

func (o options) edges(at neighbourhood) int {
	weights, shift := []int{1, 2, 1}, 1
	if o.scharr {
		weights, shift = []int{3, 10, 3}, 3
	}
	var gx, gy int
	for i, w := range weights {
		gx += w * (at(1, i-1) - at(-1, i-1))
		gy += w * (at(i-1, 1) - at(i-1, -1))
	}
	return (max(gx, -gx) + max(gy, -gy)) >> shift
}

func levels(p plane) plane {
	least, most := int(slices.Min(p.pix)), int(slices.Max(p.pix))
	if least == most {
		return p
	}
	gain := 255 << 8 / (most - least)
	return p.filter(func(at neighbourhood) int { return ((at(0, 0)-least)*gain + 128) >> 8 })
}

func (o options) dither(p plane) plane {
	bayer := [4][4]int{{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}
	step, out := 256>>o.shadeBits, p.blank()
	for i, value := range p.pix {
		shade := clamp(int(value)+bayer[i/p.width%4][i%4]*step/16) &^ byte(step-1)
		for shift := 0; shift < 8; shift += o.shadeBits {
			out.pix[i] |= shade >> shift
		}
	}
	return out
}

func (o options) paint(old []byte, colours []plane, edges plane, matrix []int16, inkAbove, alpha byte) []byte {
	rgba := slices.Clone(old)
	for i, edge := range edges.pix {
		for c, row := range slices.Collect(slices.Chunk(matrix, 3)) {
			sum := 0
			for from, weight := range row {
				sum += int(weight) * int(colours[from].pix[i])
			}
			if rgba[4*i+c] = clamp(sum >> 8); edge > inkAbove {
				rgba[4*i+c] = 0
			}
		}
		if !o.keepAlpha {
			rgba[4*i+3] = alpha
		}
	}
	return rgba
}
