#include "core/formats/format_lists.h"

#include "core/formats/common/word_list.h"

#include <algorithm>

namespace scarp {
namespace {

void addOnce(std::vector<std::string>& words, std::string_view word) {
    if (std::ranges::count(words, word) == 0) {
        words.emplace_back(word);
    }
}

std::string joinWithOr(std::span<const std::string> words) {
    return joinWords(words, ", ", " or ");
}

} // namespace

std::vector<std::string> imageExtensions() {
    return {imageImporter().extensions.begin(), imageImporter().extensions.end()};
}

std::vector<std::string> importExtensions() {
    std::vector<std::string> extensions;
    for (const Importer& importer : importers()) {
        for (const std::string_view extension : importer.extensions) {
            addOnce(extensions, extension);
        }
    }
    return extensions;
}

bool isProtectedExtension(std::string_view extension) {
    for (const Importer& importer : importers()) {
        if (std::ranges::count(importer.protectedExtensions, extension) > 0) {
            return true;
        }
    }
    for (const Exporter& exporter : exporters()) {
        if (exporter.protectsExtension && exporter.extension == extension) {
            return true;
        }
    }
    return extension == levelExtension;
}

std::string listImportFormats() {
    std::vector<std::string> words;
    for (const Importer& importer : importers()) {
        addOnce(words, importer.description);
    }
    return joinWithOr(words);
}

std::string listReadableFormats() {
    std::vector<std::string> words = {"a Scarp level"};
    for (const Importer& importer : importers()) {
        if (importer.longDescription.empty()) {
            addOnce(words, importer.description);
        }
    }
    // These come last, since they may be lists themselves.
    for (const Importer& importer : importers()) {
        if (!importer.longDescription.empty()) {
            addOnce(words, importer.longDescription);
        }
    }
    return joinWords(words, ", ", ", or ");
}

std::string listProjectFormats() {
    std::vector<std::string> words;
    for (const Importer& importer : importers()) {
        if (importer.listLevels != nullptr) {
            addOnce(words, importer.description);
        }
    }
    return joinWithOr(words);
}

std::string listSolidChoices() {
    std::vector<std::string> words;
    for (const Importer& importer : importers()) {
        if (!importer.solidChoices.empty()) {
            addOnce(words, importer.solidChoices);
        }
    }
    return joinWithOr(words);
}

std::string listMapEditors() {
    std::vector<std::string> words;
    for (const Importer& importer : importers()) {
        if (!importer.solidChoices.empty()) {
            addOnce(words, importer.name);
        }
    }
    return joinWithOr(words);
}

std::string listExportFormats() {
    std::vector<std::string> words;
    for (const Exporter& exporter : exporters()) {
        addOnce(words, exporter.description);
    }
    return joinWithOr(words);
}

std::string listExportExtensions() {
    std::vector<std::string> words;
    for (const Exporter& exporter : exporters()) {
        addOnce(words, exporter.extension);
    }
    return joinWithOr(words);
}

std::string listExportNames(bool Exporter::*takesOption) {
    std::vector<std::string> words;
    for (const Exporter& exporter : exporters()) {
        if (takesOption == nullptr || exporter.*takesOption) {
            addOnce(words, nameOf(exporter.format));
        }
    }
    return joinWithOr(words);
}

} // namespace scarp
