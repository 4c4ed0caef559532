package main

import "math"

// norm is the power of the errors whose sum is made least. It is high enough to come near
// the least worst error, without following the few samples that truncation hit hardest.
const norm = 12

// fit finds the coefficients after the known ones. It settles them one by one, from the
// constant term up, so that those left can make up for each one's rounding to a float.
func fit(samples []sample, degree int, known []float32) []float32 {
	exact := make([]float64, degree+1)
	for i, c := range known {
		exact[i] = float64(c)
	}
	steps := 12
	for range 2 {
		improve(samples, exact, len(known), 2)
	}
	for settled := len(known); settled <= degree; settled++ {
		for range steps {
			improve(samples, exact, settled, norm)
		}
		exact[settled], steps = float64(float32(exact[settled])), 4
	}
	return rounded(exact)
}

func rounded(exact []float64) (floats []float32) {
	for _, c := range exact {
		floats = append(floats, float32(c))
	}
	return floats
}

// improve takes one step of Newton's method on the coefficients from the given one up,
// which is a weighted least-squares problem.
func improve(samples []sample, exact []float64, from int, power float64) {
	floats, errors := rounded(exact), make([]float64, len(samples))
	columns := make([][]float64, len(exact))
	for i := range columns {
		columns[i] = make([]float64, len(samples))
	}
	for i, s := range samples {
		e, slope := s.errorWith(floats), float64(s.scale)/s.ulp
		for k := range exact {
			columns[k][i], e, slope = slope, e+slope*(exact[k]-float64(floats[k])), slope*float64(s.u)
		}
		weight := math.Pow(math.Abs(e), power/2-1)
		errors[i] = weight * e
		for _, c := range columns {
			c[i] *= weight
		}
	}
	for k, step := range leastSquares(columns[from:], errors) {
		exact[from+k] -= step / (power - 1)
	}
}

// leastSquares gives the sum of the columns that is nearest to b, by modified Gram-Schmidt.
// It overwrites both.
func leastSquares(columns [][]float64, b []float64) []float64 {
	n, all := len(columns), append(columns[:len(columns):len(columns)], b)
	shares := make([][]float64, n)
	for i, c := range columns {
		shares[i] = make([]float64, n+1)
		length := dot(c, c)
		for k := i + 1; k <= n; k++ {
			shares[i][k] = dot(c, all[k]) / length
			for row := range c {
				all[k][row] -= shares[i][k] * c[row]
			}
		}
	}
	x := make([]float64, n)
	for i := n - 1; i >= 0; i-- {
		x[i] = shares[i][n] - dot(shares[i][i+1:n], x[i+1:])
	}
	return x
}

func dot(a, b []float64) (sum float64) {
	for i := range a {
		sum += a[i] * b[i]
	}
	return sum
}
