#include "cli/command_line.hpp"

#include <algorithm>
#include <ranges>

#include <CLI/CLI.hpp>

#include "base/text/password.hpp"
#include "base/text/text.hpp"

namespace tapet::cli {
namespace {

void declare(CLI::App& app, const Option& option, Request& request) {
  const std::string name(option.name);
  if (option.value.empty()) {
    app.add_flag_callback(name == "--help" ? "-h,--help" : name, [&request, name] { request.options[name] = ""; });
    return;
  }
  if (option.many) {
    app.add_option_function<std::vector<std::string>>(name, [&request, name](const std::vector<std::string>& values) {
      request.options[name] = "";
      request.paths = values;
    });
    return;
  }
  // Values stay text here. Each command reads its own, and can then explain a bad one in any language.
  const auto keep = [&request, name](const std::string& value) {
    // No option takes a server's address, but one that lacks its value swallows the next word.
    request.options[name] = isServerAddress(value) ? withoutPassword(value) : value;
  };
  app.add_option_function<std::string>(name, keep)->take_last();
}

CLI::App& addLevel(CLI::App& parent, std::string_view name) {
  const auto known = parent.get_subcommands([&](CLI::App* level) { return level->get_name() == name; });
  return known.empty() ? *parent.add_subcommand(std::string(name)) : *known.front();
}

/// CLI11 starts such a message with the option's name and a colon.
std::string optionNamedIn(const CLI::Error& error) {
  const std::string_view message = error.what();
  return std::string(message.substr(0, message.find_first_of(": ")));
}

/// An argument that was not understood, without what might be a password: `--password=…`, `-p…`.
std::string quotable(std::string_view argument) {
  if (argument.starts_with('-')) {
    return excerpt(argument.substr(0, argument.starts_with("-p") ? 2 : argument.find('=')));
  }
  return excerpt(withoutPassword(argument));
}

}  // namespace

Language chooseLanguage(std::span<const std::string> arguments) {
  constexpr std::string_view joined = "--lang=";
  std::string_view locale;
  for (const char* variable : {"LANG", "LC_MESSAGES", "LC_ALL"}) {
    locale = environment(variable).empty() ? locale : environment(variable);
  }
  auto language = languageOf(locale).value_or(Language::English);
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (arguments[i].starts_with(joined)) {
      language = languageOf(arguments[i].substr(joined.size())).value_or(language);
    } else if (i > 0 && arguments[i - 1] == "--lang") {
      language = languageOf(arguments[i]).value_or(language);
    }
  }
  return language;
}

Attempt<Request> parseArguments(std::span<const Command> commands, std::vector<std::string> arguments) {
  Request request;
  CLI::App app;
  // Subcommands inherit these, so the common options may stand anywhere.
  app.set_help_flag();
  app.allow_extras()->fallthrough()->require_subcommand(0, 1);
  for (const Option& option : commonOptions) {
    declare(app, option, request);
  }
  declare(app, {.name = "--version"}, request);
  for (const Command& command : commands) {
    CLI::App& exercise = addLevel(app, command.exercise);
    exercise.callback([&] { request.exercise = command.exercise; });
    CLI::App& verb = addLevel(exercise, command.verb);
    verb.callback([&] { request.command = &command; });
    for (const Option& option : command.options) {
      declare(verb, option, request);
    }
    if (command.operand) {
      verb.add_option("file", request.file);
    }
  }

  try {
    std::ranges::reverse(arguments);
    app.parse(arguments);
  } catch (const CLI::ArgumentMismatch& error) {
    return stop("usage.needs_value", {{"option", optionNamedIn(error)}});
  } catch (const CLI::ParseError&) {
    return stop("usage.unreadable");
  }
  auto extras = app.remaining(true);
  std::erase(extras, "--");
  if (!extras.empty()) {
    return stop("usage.unexpected", {{"text", quotable(extras.front())}});
  }
  return request;
}

}  // namespace tapet::cli
