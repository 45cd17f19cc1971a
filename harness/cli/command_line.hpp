#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "algorithms/core/options.hpp"
#include "harness/cli/commands.hpp"

namespace waymark {

/// An option of a command. One without a `value_name` is a switch.
struct Flag {
  std::string name;
  std::string value_name;
  std::string help;
  bool repeats = false;
};

/// Removes each `--plugin LIB`, which any command takes, and returns the files.
Arguments take_plugin_flags(Arguments& arguments);

/// A shell command that runs this program again with `arguments`, and with the same plugins.
std::string command_with(Arguments arguments);

/// A command's arguments, sorted into flags and operands.
struct CommandLine {
  std::map<std::string, std::string> flags;
  /// All values of each flag, in order.
  std::map<std::string, Arguments> repeated;
  std::vector<std::string> operands;

  /// Prints the help and returns nothing if `--help` is given. Throws an `InputError` on bad usage.
  static std::optional<CommandLine> parse(const Arguments& arguments, const std::string& usage,
                                          const std::string& description, std::vector<Flag> known);

  /// Reads the flags that are among `options`, and removes them.
  Options take(std::span<const Option> options);

  [[nodiscard]] bool has(const std::string& flag) const { return flags.contains(flag); }
  [[nodiscard]] Arguments values_of(const std::string& flag) const {
    return repeated.contains(flag) ? repeated.at(flag) : Arguments{};
  }
  [[nodiscard]] std::string value_or(const std::string& flag, const std::string& otherwise) const {
    return has(flag) ? flags.at(flag) : otherwise;
  }
};

}  // namespace waymark
