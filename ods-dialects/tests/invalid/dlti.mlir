// expected-error @below {{no DLTI entries provided}}
module attributes {a.b = #dlti.target_system_spec<>} {}

// -----

// expected-error @below {{no DLTI entries provided}}
module attributes {a.b = #dlti.target_device_spec<>} {}

// -----

// expected-error @below {{expected a type or a quoted string}}
module attributes {a.b = #dlti.dl_entry<1, 1>} {}

// -----

// expected-error @below {{invalid kind of attribute specified}}
module attributes {a.b = #dlti.dl_spec<1>} {}

// -----

// expected-error @below {{repeated DLTI key: "a"}}
module attributes {a.b = #dlti.map<"a" = 1, #dlti.dl_entry<"a",2>>} {}

// -----

// expected-error @below {{repeated DLTI key: i32}}
module attributes {a.b = #dlti.map<i32 = 1, i32 = 2>} {}

// -----

// expected-error @below {{empty string as DLTI key is not allowed}}
module attributes {a.b = #dlti.map<"" = 1>} {}

// -----

// expected-error @below {{invalid kind of attribute specified}}
module attributes {a.b = #dlti.target_device_spec<i32 = 1>} {}

// -----

// expected-error @below {{type as DLTI key is not allowed}}
module attributes {a.b = #dlti.target_device_spec<#dlti.dl_entry<i32,1>>} {}

// -----

// expected-error @below {{non-string key of DLTI system spec}}
module attributes {a.b = #dlti.target_system_spec<#dlti.dl_entry<i32,1>>} {}

// -----

// expected-error @below {{value associated with key "a" is not a DLTI device spec}}
module attributes {a.b = #dlti.target_system_spec<"a" = 1>} {}

// -----

// expected-error @below {{repeated device ID in dlti.target_system_spec: "a"}}
module attributes {a.b = #dlti.target_system_spec<"a" = #dlti.target_device_spec<"x" = 1>,"a" = #dlti.target_device_spec<"x" = 1>>} {}

// -----

// expected-error @below {{unknown data layout entry name: dlti.a}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.a" = 1>} {}

// -----

// expected-error @below {{'dlti.endianness' data layout entry is expected to be either 'big' or 'little'}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = 1>} {}

// -----

// expected-error @below {{the 'builtin' dialect does not support identifier data layout entries}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"builtin.a" = 1>} {}

// -----

// expected-error @below {{expected integer attribute in the data layout entry for 'index'}}
module attributes {dlti.dl_spec = #dlti.dl_spec<index = "a">} {}

// -----

// expected-error @below {{expected a dense i64 elements attribute in the data layout entry #dlti.dl_entry<i32, 1 : i64>}}
module attributes {dlti.dl_spec = #dlti.dl_spec<i32 = 1>} {}

// -----

// expected-error @below {{expected 1 or 2 elements in the data layout entry #dlti.dl_entry<i32, dense<1> : vector<3xi64>>}}
module attributes {dlti.dl_spec = #dlti.dl_spec<i32 = dense<1>:vector<3xi64>>} {}

// -----

// expected-error @below {{preferred alignment is expected to be greater than or equal to the abi alignment in data layout entry #dlti.dl_entry<f32, dense<[2, 1]> : vector<2xi64>>}}
module attributes {dlti.dl_spec = #dlti.dl_spec<f32 = dense<[2,1]>:vector<2xi64>>} {}

// -----

// expected-error @below {{unexpected data layout for a built-in type}}
module attributes {dlti.dl_spec = #dlti.dl_spec<vector<2xi8> =1>} {}

// -----

// expected-note @below {{enclosing op with data layout}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big">} {
  // expected-error @below {{data layout does not combine with layouts of enclosing ops}}
  module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "little">} {}
}

// -----

// expected-error @below {{expected a dense i64 elements attribute in the data layout entry #dlti.dl_entry<i32, 1 : i64>}}
module attributes {dlti.dl_spec = #dlti.dl_spec<i32 = 1>} {}

// -----

// expected-error @below {{'dlti.dl_spec' is expected to be a #dlti.dl_spec attribute}}
module attributes {dlti.dl_spec = 1} {}

// -----

// expected-error @below {{'dlti.map' is expected to be a #dlti.map attribute}}
module attributes {dlti.map = 1} {}

// -----

// expected-error @below {{'dlti.target_system_spec' is expected to be a #dlti.target_system_spec attribute}}
module attributes {dlti.target_system_spec = 1} {}

// -----

// expected-error @below {{attribute 'dlti.target_device_spec' not supported by dialect}}
module attributes {dlti.target_device_spec = #dlti.target_device_spec<"x" = 1>} {}

// -----

// expected-error @below {{'builtin.module' op can only contain attributes with dialect-prefixed names, found: 'b'}}
module attributes {a.b = #dlti.function_pointer_alignment<32, function_dependent = true>, b = #dlti<map<"a" = 1>>} {}

// -----

// expected-error @below {{expected '>'}}
module attributes {a.b = #dlti.map<"a" = 1 "b">} {}

// -----

// expected-error @below {{'builtin.module' op can only contain attributes with dialect-prefixed names, found: 'b'}}
module attributes {a.b = #dlti.map<"a\22\0A" = 1>, b=#dlti.dl_entry<"a\22b",1>} {}

// -----

// expected-error @below {{expected '<'}}
module attributes {dlti.dl_spec = #dlti.dl_spec} {}
