// Just enough JSON to read a case. Values point into the text that they came from.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

struct Json {
  std::string_view key;     // Within an object.
  std::string_view source;  // The whole value as written, quotes and brackets included.
  std::vector<Json> items;  // An object's members or an array's elements.

  // A missing member is empty, which reads as zero, as an omitted field does everywhere in subtexel.
  const Json& operator[](std::string_view name) const {
    static const Json missing;
    auto found = std::find_if(items.begin(), items.end(), [&](const Json& item) { return item.key == name; });
    return found == items.end() ? missing : *found;
  }

  bool present() const { return !source.empty() && source != "null"; }

  // Escapes stay as written: names and base64 have none.
  std::string_view text() const { return present() && source[0] == '"' ? source.substr(1, source.size() - 2) : source; }

  // Reads booleans too, and the strings "NaN", "Infinity", "-Infinity" and "-0".
  double number() const { return source == "true" ? 1 : std::strtod(std::string(text()).c_str(), nullptr); }
};

// Parses the value at the start of `rest`, and removes it from there.
inline Json parseJson(std::string_view& rest) {
  auto next = [&] {
    size_t start = rest.find_first_not_of(" \t\r,:");
    if (start == rest.npos) throw std::runtime_error("the line is not complete JSON");
    rest.remove_prefix(start);
    return rest[0];
  };

  Json value;
  const char first = next();
  const char* start = rest.data();
  size_t end = 1;
  if (first == '{' || first == '[') {
    rest.remove_prefix(1);
    while (next() != (first == '{' ? '}' : ']')) {
      std::string_view key = first == '{' ? parseJson(rest).text() : "";
      value.items.push_back(parseJson(rest));
      value.items.back().key = key;
    }
  } else if (first == '"') {
    while (end < rest.size() && rest[end] != '"') end += rest[end] == '\\' ? 2 : 1;
    end++;
  } else {
    end = rest.find_first_of(" ,]}", 1);
  }
  if (end > rest.size()) throw std::runtime_error("the line is not complete JSON");
  rest.remove_prefix(end);
  value.source = std::string_view(start, rest.data() - start);
  return value;
}
