arr.kernel @score {
^entry(%readings: !arr.array<3>):
  %base = constant [1.0, 2.0, 3.0]
  %half = scale %base by 0.5 : <3>
  %bias = add %base, %half : <3>
  %shifted = add %readings, %bias : <3>
  %doubled = scale %shifted by 2.0 : <3>
  %total = sum %doubled : <3>
  output %total
}
