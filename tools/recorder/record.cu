// Runs cases on the local GPU: JSON lines in, the same lines with `results` out. A case that CUDA refuses gets `error`.
//
//   nvcc -std=c++17 -O2 -arch=native record.cu -o record
//   ./record < cases.jsonl > recording.jsonl

#include <cstddef>
#include <cstring>
#include <iostream>

#include "fetches.cuh"
#include "resource.h"

// Turns the case's columns into one `Arguments` for each fetch.
Bytes argumentRows(const Json& args, size_t count) {
  Bytes rows(count * sizeof(Arguments));
  auto place = [&](const Json& column, size_t offset) {
    if (!column.present()) return;
    const Bytes values = fromBase64(column.text());
    if (values.size() != 4 * count) throw std::runtime_error(std::string(column.key) + " does not hold count values");
    for (size_t i = 0; i < count; i++) std::memcpy(&rows[i * sizeof(Arguments) + offset], &values[4 * i], 4);
  };
  auto placeVector = [&](const Json& vector, size_t offset) {
    if (vector.items.empty()) return place(vector, offset);
    place(vector["x"], offset);
    place(vector["y"], offset + 4);
    place(vector["z"], offset + 8);
  };
  placeVector(args, offsetof(Arguments, x));
  place(args["level"], offsetof(Arguments, level));
  place(args["layer"], offsetof(Arguments, layer));
  place(args["comp"], offsetof(Arguments, comp));
  placeVector(args["dPdx"], offsetof(Arguments, dPdx));
  placeVector(args["dPdy"], offsetof(Arguments, dPdy));
  return rows;
}

Bytes runCase(const Json& line) {
  const auto kernel = KERNELS.find(line["fetch"].text());
  if (kernel == KERNELS.end()) throw std::runtime_error("unknown fetch " + std::string(line["fetch"].source));
  const int count = line["count"].number();
  Bytes results(count * sizeof(uint4));
  const Owner rows = upload(argumentRows(line["args"], count));
  const Owner out = upload(results);

  const Resource resource = createResource(line);
  const cudaTextureDesc texDesc = textureDescOf(line["texDesc"]);
  const cudaResourceViewDesc view = viewDescOf(line["resViewDesc"]);
  cudaTextureObject_t texture;
  check(cudaCreateTextureObject(&texture, &resource.desc, &texDesc, line["resViewDesc"].present() ? &view : nullptr));
  kernel->second<<<(count + 127) / 128, 128>>>(texture, (const Arguments*)rows.get(), (uint4*)out.get(), count);
  check(cudaGetLastError());
  check(cudaMemcpy(results.data(), out.get(), results.size(), cudaMemcpyDeviceToHost));
  check(cudaDestroyTextureObject(texture));
  return results;
}

void recordLine(std::string_view text) {
  const Json line = parseJson(text);
  std::string outcome;
  try {
    outcome = "\"results\":\"" + toBase64(runCase(line));
  } catch (const Refusal& refusal) {
    outcome = std::string("\"error\":\"") + cudaGetErrorName(refusal.status);
    cudaGetLastError();
    // After a kernel's fault, or with no GPU, every later case would fail through no fault of its own.
    if (cudaDeviceSynchronize() != cudaSuccess) throw std::runtime_error(cudaGetErrorString(refusal.status));
  }

  std::cout << '{';
  for (const Json& field : line.items) {
    if (field.key != "results" && field.key != "error") std::cout << '"' << field.key << "\":" << field.source << ',';
  }
  std::cout << outcome << "\"}\n";
}

int main() {
  std::ios::sync_with_stdio(false);
  std::string text;
  for (size_t number = 1; std::getline(std::cin, text); number++) {
    try {
      if (!text.empty()) recordLine(text);
    } catch (const std::exception& error) {
      std::cerr << "line " << number << ": " << error.what() << '\n';
      return 1;
    }
  }
}
