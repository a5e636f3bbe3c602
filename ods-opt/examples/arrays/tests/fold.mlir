// RUN: arrays-opt %s --fold --split-input-file --verify-diagnostics | FileCheck %s

// CHECK-LABEL: @constants
// CHECK-NEXT: %[[ALL:.*]] = constant [1.500000e+00, 3.000000e+00]
// CHECK-NEXT: sum %[[ALL]]
arr.kernel @constants {
  %base = constant [1.0, 2.0]
  %half = scale %base by 0.5 : <2>
  %all = add %base, %half : <2>
  %total = sum %all : <2>
  output %total
}

// -----

// CHECK-LABEL: @factors
// CHECK: %[[ONCE:.*]] = scale %arg0 by 6.000000e+00
// CHECK-NEXT: add %[[ONCE]], %[[ONCE]]
arr.kernel @factors {
^entry(%x: !arr.array<4>):
  // expected-note @below {{the first is here}}
  %twice = scale %x by 2.0 : <4>
  // expected-remark @below {{merged two factors}}
  %one_way = scale %twice by 3.0 : <4>
  %other_way = scale %x by 6.0 : <4>
  %both = add %one_way, %other_way : <4>
  %total = sum %both : <4>
  output %total
}
