// Each op of `mpi`, with and without its optional result.

func.func @world(%color: i32, %key: i32) -> i1 {
  mpi.init
  %started = mpi.init {note} : !mpi.retval
  %world = mpi.comm_world : !mpi.comm
  %rank = mpi.comm_rank(%world) : i32
  %r:2 = mpi.comm_rank(%world) : !mpi.retval, i32
  %size = mpi.comm_size(%world) : i32
  %s:2 = mpi.comm_size(%world) : !mpi.retval, i32
  %part = mpi.comm_split(%world, %color, %key) : !mpi.comm
  %p:2 = mpi.comm_split(%part, %rank, %s#1) : !mpi.retval, !mpi.comm
  mpi.barrier(%p#1)
  %met = mpi.barrier(%world) -> !mpi.retval
  %class = mpi.error_class %met : !mpi.retval
  %fine = mpi.retval_check %class = <MPI_SUCCESS> : i1
  %late = mpi.retval_check %r#0 = #mpi.errclass<MPI_ERR_PENDING> {note} : i1
  mpi.finalize
  %ended = mpi.finalize : !mpi.retval
  return %fine : i1
}

func.func @messages(%world: !mpi.comm, %a: memref<8xf32>, %b: memref<?xf32>, %tag: i32, %peer: i32, %status: !mpi.status) {
  mpi.send(%a, %tag, %peer, %world) : memref<8xf32>, i32, i32
  %sent = mpi.send(%b, %tag, %peer, %world) : memref<?xf32>, i32, i32 -> !mpi.retval
  mpi.recv(%a, %tag, %peer, %world) {note = 1} : memref<8xf32>, i32, i32
  %got = mpi.recv(%b, %tag, %peer, %world) : memref<?xf32>, i32, i32 -> !mpi.retval
  %out = mpi.isend(%a, %tag, %peer, %world) : memref<8xf32>, i32, i32 -> !mpi.request
  %o:2 = mpi.isend(%a, %tag, %peer, %world) : memref<8xf32>, i32, i32 -> !mpi.retval, !mpi.request
  %in = mpi.irecv(%b, %tag, %peer, %world) : memref<?xf32>, i32, i32 -> !mpi.request
  %i:2 = mpi.irecv(%b, %tag, %peer, %world) : memref<?xf32>, i32, i32 -> !mpi.retval, !mpi.request
  mpi.wait(%out) : !mpi.request
  %done = mpi.wait(%i#1) : !mpi.request -> !mpi.retval
  mpi.allreduce(%a, %a, MPI_SUM, %world) : memref<8xf32>, memref<8xf32>
  %all = mpi.allreduce(%a, %b, "MPI_MAXLOC", %world) : memref<8xf32>, memref<?xf32> -> !mpi.retval
  return
}
