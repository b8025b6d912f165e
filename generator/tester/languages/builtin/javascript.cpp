// JavaScript, as a script or a module, and TypeScript, which is run as a script without its types.

#include <fmt/format.h>

#include <algorithm>

#include "support/strings.hpp"
#include "tester/languages/catalog.hpp"
#include "tester/languages/pattern.hpp"

namespace jugbase::javascript {

namespace fs = std::filesystem;

/// Node.js may also read the globally installed packages, among which is TypeScript's compiler.
Tool locate(const fs::path& command) {
  // Node.js stops if it may not read the system's settings for OpenSSL.
  Tool tool{.file = real_file(command), .environment = {"OPENSSL_CONF=/dev/null"}};
  if (!is_in_system(command)) {
    for (const Match& file : matches(ask_tool(command, "-p process.execPath"), "^/.*")) {
      tool.file = file.group;
    }
  }
  tool.readable = {tool.file.parent_path().parent_path() / "lib/node_modules"};
  Words folders{tool.readable[0], "/usr/local/lib/node_modules", "/usr/share/nodejs"};
  const char* const chosen = std::getenv("NODE_PATH");
  for (const Match& folder :
       matches(chosen != nullptr ? chosen : "", "(?:^|:)(/[^:]*/node_modules)(?=/?(?::|$))")) {
    folders.push_back(folder.group);
    tool.readable.emplace_back(folders.back());
  }
  if (const std::optional<fs::path> compiler = on_path("tsc")) {
    const fs::path package = canonical(*compiler).parent_path().parent_path();
    if (exists(package / "lib/typescript.js")) {
      tool.readable.push_back(package);
      folders.push_back(package.parent_path());
    }
  }
  tool.environment.push_back("NODE_PATH=" + joined(folders, ":"));
  return tool;
}

/// Node.js has threads, so the native driver cannot serve. A function's caller is its own driver.
void add_driver(Build& build, const BuildContext& context) {
  if (!context.is_function) return;
  build.driver = {build.launch.command + Words{"--drive"}, build.launch.environment};
}

/// The function may be in `exports` only, since TypeScript's compiler moves exported constants.
std::string call_of(Sources& /*sources*/, const Definition& function) {
  if (function.scopes.empty()) {
    return fmt::format(
        "typeof {0} === 'function' ? {0} : exports.{0} ?? module.exports.{0} ?? module.exports",
        function.name);
  }
  return fmt::format("(...numbers) => {}{}{}.{}(...numbers)", function.is_static ? "" : "new ",
                     function.scopes.back().name, function.is_static ? "" : "()", function.name);
}

/// The caller loads the solution as a script, so this removes `export` and turns each `import` into
/// a call of require.
std::string adapt(Sources& sources, const Definition& function) {
  std::string& text = sources.front().text;
  const std::string code = without_comments(text, {});
  for (const Match& word : matches(code, R"(^\s*export\s+(\{[^}]*\}|default\b)?)")) {
    blank(text, word.at, word.size);
  }
  std::vector<Match> imports = matches(code, R"(^\s*import\s+(\* as |(?=[\w${])))");
  std::ranges::reverse(imports);  // Edit from the end, so that positions stay valid.
  for (const Match& start : imports) {
    const std::size_t names = start.at + start.size;
    const std::size_t from = code.rfind("from", code.find_first_of("'\"", names));
    const std::size_t end = code.find_last_of("'\"", end_of_statement(code, names)) + 1;
    if (from < names || from > end) continue;
    text.replace(start.at, end - start.at,
                 fmt::format("const {} = require({})",
                             replaced(code.substr(names, from - names), " as ", ": "),
                             code.substr(from + 4, end - from - 4)));
  }
  SourceFile& caller = sources.back();
  caller.name.replace_extension(".cjs");
  caller.text =
      replaced(caller.text, "solution.js", "solution" + sources[0].name.extension().native());
  return call_of(sources, function);
}

bool is_whole_program(std::string_view code) {
  return has_match(code, R"(\bprocess\.stdin\b|\breadFileSync\b)");
}

constexpr std::array kMachineFaults{
    MachineFault{"^jugbase cannot run it: (.*)", "{}"},
    MachineFault{
        "^Error.*: Cannot find (?:module|package) '([^']+)'",
        "it imports {}, which is neither installed nor among its files: install it with npm -g",
        true}};

constexpr Language kDeclaration{
    .name = "JavaScript",
    .extensions = ".js .cjs",
    .tools = "^node(js)?$",
    .locate = locate,
    .compile = "node --check {solution}",
    .run = "node --stack-size={stack} {source}",
    .finish = add_driver,
    .slow = true,
    .known_good = "console.log('1');\n",
    .machine_faults = kMachineFaults,
    .imports = R"(\b(?:require\s*\(|from|import)\s*['"]([^'"]+)['"])",
    .package_index = "index",
    .support_files = R"(^package\.json$)",
    .caller = {.file = "caller.js",
               .adapt = adapt,
               .is_whole_program = is_whole_program,
               .known_good = "function JUGBASE_CALL() { return true; }\n"}};

constexpr Language as_module(Language module) {
  module.extensions = ".mjs";
  return module;
}

/// The compiler writes NAME.js beside each NAME.ts that it is given.
Words typescript_arguments(const Sources& sources) { return helpers_with(sources, {".ts"}); }

void start_script(Build& build, const BuildContext& context) {
  if (!context.is_function) {
    build.launch.command.back() = fs::path(context.main_file).replace_extension(".js");
  }
  add_driver(build, context);
}

// Types are not checked, since that would take the declarations of Node.js and of the site.
constexpr std::string_view kRemoveTypes = R"js(node -e "
const fs = require('fs');
let ts;
try { ts = require('typescript'); } catch {
  console.error('jugbase cannot run it: it needs TypeScript: npm install -g typescript@5');
  process.exit(1);
}
for (const fileName of process.argv.slice(1).filter((name) => name.endsWith('.ts'))) {
  const compilerOptions = {module: 'commonjs', target: 'es2020', esModuleInterop: true};
  const {outputText, diagnostics} = ts.transpileModule(
      fs.readFileSync(fileName, 'utf8'), {fileName, compilerOptions, reportDiagnostics: true});
  for (const {file, start, messageText} of diagnostics) {
    const line = file.getLineAndCharacterOfPosition(start).line + 1;
    console.error(fileName + ':' + line + ': error: ' + messageText);
    process.exitCode = 1;
  }
  fs.writeFileSync(fileName.slice(0, -2) + 'js', outputText);
}" {solution} {source})js";

constexpr Language as_typescript(Language typed) {
  typed.name = "TypeScript";
  typed.extensions = ".ts";
  typed.compile = kRemoveTypes;
  typed.helper_arguments = typescript_arguments;
  typed.finish = start_script;
  typed.support_files = "";
  typed.caller.adapt = call_of;
  return typed;
}

}  // namespace jugbase::javascript

constinit const jugbase::Language jugbase::kJavaScript = javascript::kDeclaration;
constinit const jugbase::Language jugbase::kJavaScriptModule =
    javascript::as_module(javascript::kDeclaration);
constinit const jugbase::Language jugbase::kTypeScript =
    javascript::as_typescript(javascript::kDeclaration);
