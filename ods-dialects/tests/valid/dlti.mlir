#map = affine_map<(d0) -> (d0 + 1)>
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i64, i8 = dense<8> : vector<1xi64>, f64 = dense<[32, 64]> : vector<2xi64>, "dlti.endianness" = "big", "dlti.mangling_mode" = "m", "dlti.stack_alignment" = 64 : i64, "dlti.legal_int_widths" = array<i32: 8, 32>, "dlti.alloca_memory_space" = 5 : ui32, "dlti.default_memory_space" = 1 : ui32, "dlti.global_memory_space" = 1 : ui32, "dlti.program_memory_space" = 2 : ui32, "dlti.function_pointer_alignment" = #dlti.function_pointer_alignment<16, function_dependent = false>>} {
  module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big", "board.revision" = 3 : i64>} {
  }
  module attributes {dlti.dl_spec = #dlti.dl_spec<>, dlti.map = #dlti.map<"a\22b" = #dlti.map<i1 = unit, (i8) -> i8 = #map>>} {
  }
  module attributes {dlti.target_system_spec = #dlti.target_system_spec<"host" = #dlti.target_device_spec<"cores" = 4 : i64>, "card" = #dlti.target_device_spec<"lanes" = 32 : i64, "vendor" = "none">>} {
  }
  func.func private @unchecked() attributes {dlti.dl_spec = #dlti.dl_spec<i32 = "any">, entries = [#dlti.dl_entry<i32, 1 : i64>, #dlti.dl_entry<"", true>]}
}

