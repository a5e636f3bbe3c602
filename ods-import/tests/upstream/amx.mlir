// Each op of `amx`. Its tile is a shaped type whose syntax is C++.

!half = !amx.tile<16x32xbf16>
!bytes = !amx.tile<16x64xi8>

func.func @floats(%a: memref<?x?xbf16>, %flat: memref<?xbf16>, %c: memref<?x?xf32>, %i: index) {
  %x = amx.tile_load %a[%i, %i] : memref<?x?xbf16> into !half
  %y = amx.tile_load %flat[%i], %i {note} : memref<?xbf16> into !half
  %zero = amx.tile_zero : !amx.tile<16x16xf32>
  %z = amx.tile_mulf %x, %y, %zero : !half, !half, !amx.tile<16x16xf32>
  amx.tile_store %c[%i, %i], %z : memref<?x?xf32>, !amx.tile<16x16xf32>
  amx.tile_store %flat[%i], %x, %i : memref<?xbf16>, !half
  return
}

func.func @integers(%x: !bytes, %sum: !amx.tile<16x16xi32>) {
  %a = amx.tile_muli %x, %x, %sum : !bytes, !bytes, !amx.tile<16x16xi32>
  %b = amx.tile_muli %x zext, %x, %a : !bytes, !bytes, !amx.tile<16x16xi32>
  %c = amx.tile_muli %x zext, %x zext, %b : !bytes, !bytes, !amx.tile<16x16xi32>
  return
}
