module {
  func.func @f(%arg0: index, %arg1: index) {
    %0 = index.add %arg0, %arg1
    %1 = index.and %arg0, %arg1
    %2 = index.ceildivs %arg0, %arg1
    %3 = index.ceildivu %arg0, %arg1
    %4 = index.divs %arg0, %arg1
    %5 = index.divu %arg0, %arg1
    %6 = index.floordivs %arg0, %arg1
    %7 = index.maxs %arg0, %arg1
    %8 = index.maxu %arg0, %arg1
    %9 = index.mins %arg0, %arg1
    %10 = index.minu %arg0, %arg1
    %11 = index.mul %arg0, %arg1
    %12 = index.or %arg0, %arg1
    %13 = index.rems %arg0, %arg1
    %14 = index.remu %arg0, %arg1
    %15 = index.shl %arg0, %arg1
    %16 = index.shrs %arg0, %arg1
    %17 = index.shru %arg0, %arg1
    %18 = index.sub %arg0, %arg1
    %19 = index.xor %arg0, %arg1
    return
  }
}

// -----
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: i32) {
    %idx-3 = index.constant -3
    %idx8 = index.constant {note} 8
    %false = index.bool.constant false
    %0 = index.sizeof
    %1 = index.cmp ule(%arg0, %arg1)
    %2 = index.casts %arg0 : index to si8
    %3 = index.castu %arg2 : i32 to index
    return
  }
}

