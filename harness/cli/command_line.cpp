#include "harness/cli/command_line.hpp"

#include <fmt/format.h>

#include <boost/program_options.hpp>
#include <cerrno>
#include <iostream>

#include "algorithms/core/options.hpp"
#include "algorithms/support/words.hpp"
#include "harness/plugins/plugins.hpp"
#include "harness/system/processes.hpp"
#include "scenarios/input_error.hpp"
#include "scenarios/yaml/input_files.hpp"

namespace waymark {
namespace {

namespace po = boost::program_options;

// Options are spelled with '_' in experiments, so flags may be too.
Arguments with_folded_flags(Arguments arguments) {
  for (std::string& word : arguments) {
    if (word == "--") break;
    if (word == "-h") word = "--help";
    const std::size_t name_size = word.find('=');
    if (word.starts_with("--")) word.replace(0, name_size, folded(word.substr(0, name_size)));
  }
  return arguments;
}

}  // namespace

Arguments take_plugin_flags(Arguments& arguments) {
  constexpr std::string_view with_value = "--plugin=";
  Arguments files;
  for (auto word = arguments.begin(); word != arguments.end() && *word != "--";) {
    if (folded(*word).starts_with(with_value)) {
      files.push_back(with_home_folder(word->substr(with_value.size())));
      word = arguments.erase(word);
    } else if (folded(*word) == "--plugin") {
      if (word + 1 == arguments.end()) throw InputError("--plugin needs a file");
      files.push_back(word[1]);
      word = arguments.erase(word, word + 2);
    } else {
      ++word;
    }
  }
  return files;
}

std::optional<CommandLine> CommandLine::parse(const Arguments& arguments, const std::string& usage,
                                              const std::string& description,
                                              std::vector<Flag> known) {
  known.push_back({"plugin", "LIB", "load what a plugin registers; may be given many times"});
  known.push_back({.name = "help", .value_name = "", .help = "show this help"});
  po::options_description options("Options", 100);
  for (const Flag& flag : known) {
    const std::string name = folded(flag.name);
    if (flag.value_name.empty()) {
      options.add_options()(name.c_str(), flag.help.c_str());
    } else {
      options.add_options()(name.c_str(), po::value<std::string>()->value_name(flag.value_name),
                            flag.help.c_str());
    }
  }

  CommandLine line;
  try {
    const int style = po::command_line_style::unix_style ^ po::command_line_style::allow_guessing;
    const auto parsed =
        po::command_line_parser(with_folded_flags(arguments)).options(options).style(style).run();
    for (const po::option& given : parsed.options) {
      std::string value = given.value.empty() ? "" : given.value[0];
      if (given.position_key >= 0) {
        line.operands.push_back(value);
        continue;
      }
      const Flag& flag = known[find_word("option", given.string_key, names_of(known))];
      // A shell leaves the ~ in --data=~/maps alone.
      if (flag.value_name == "DIR" || flag.value_name == "FILE") value = with_home_folder(value);
      if (!line.flags.emplace(flag.name, value).second && !flag.repeats) {
        throw po::error(fmt::format("--{} is given twice", given.string_key));
      }
      line.repeated[flag.name].push_back(value);
    }
  } catch (const po::unknown_option& error) {
    const auto meant = nearest_word(error.get_option_name(), names_of(known));
    throw InputError(fmt::format("{}{}\nusage: {}", error.what(),
                                 meant ? "; did you mean '--" + folded(*meant) + "'?" : "", usage));
  } catch (const po::error& error) {
    throw InputError(fmt::format("{}\nusage: {}", error.what(), usage));
  }
  if (!line.has("help")) return line;
  std::cout << "usage: " << usage << "\n\n" << description << "\n\n" << options;
  return std::nullopt;
}

Options CommandLine::take(std::span<const Option> options) {
  std::map<std::string, std::string> given;
  for (const Option& option : options) given.insert(flags.extract(option.name));
  return Options(options, given);
}

std::string command_with(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), program_invocation_name);
  for (const Plugin& plugin : loaded_plugins())
    arguments.insert(arguments.end(), {"--plugin", plugin.name});
  return shell_line(arguments);
}

}  // namespace waymark
