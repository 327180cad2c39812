#include "ui/run/resultview.h"

#include "core/base/bytes/rawjson.h"
#include "core/base/json.h"
#include "core/base/redactor.h"
#include "core/base/text.h"
#include "core/base/workerpool.h"
#include "ui/theme/metrics.h"

#include <QBuffer>
#include <QImageReader>
#include <QLocale>

#include <nlohmann/json.hpp>

namespace patchbay {

namespace {

using Part = ResultView::Part;

QString shownText(const QString &text, qsizetype room)
{
    const QString safe = withoutControls(Redactor().redact(text.left(room)));
    return text.size() > room
               ? safe + u'\n'
                     + ResultView::tr("The rest is not shown. “patchbay-cli call” prints all of a tool’s result.")
               : safe;
}

/// Bitmaps only: an SVG can refer to files.
QImage bitmapIn(QByteArray bytes)
{
    constexpr QSize largest(1200, 1200);
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    const QImage image =
        QByteArrayList{"png", "jpeg", "gif", "webp", "bmp"}.contains(reader.format()) ? reader.read() : QImage();
    return image.size().boundedTo(largest) == image.size()
               ? image
               : image.scaled(largest, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

/// `item` is a piece of content, or a prompt's message with one.
Part partOf(const Json &item, qsizetype room)
{
    const Json &content = item.contains("role") ? member(item, "content") : item;
    const Json &body = content.contains("resource") ? content["resource"] : content;
    const QByteArray bytes =
        QByteArray::fromBase64(textOf(member(body, body.contains("blob") ? "blob" : "data")).toLatin1());
    QStringList facts{textOf(member(item, "role")), textOf(member(body, "uri")), textOf(member(body, "mimeType")),
                      bytes.isEmpty() ? QString() : QLocale().formattedDataSize(bytes.size())};
    facts.removeAll(QString());
    return {Redactor().redact(excerpt(facts.join(" · "), 300)),
            shownText(textOf(member(body, body.contains("text") ? "text" : "description")), room), bitmapIn(bytes)};
}

QList<Part> partsOf(const QByteArray &json)
{
    constexpr qsizetype maxParts = 20;
    constexpr qsizetype maxText = 100'000;
    const RawJson text = RawJson::read(json);
    const Json result = text.toJson();
    const Json &contents = member(result, result.contains("contents")   ? "contents"
                                          : result.contains("messages") ? "messages"
                                                                        : "content");
    const qsizetype room = maxText / std::clamp<qsizetype>(std::ssize(contents), 1, maxParts);
    QList<Part> parts;
    for (const Json &content : contents) {
        if (parts.size() == maxParts) {
            parts.append({ResultView::tr("The rest is not shown. “patchbay-cli call” prints all of a tool’s result.")});
            break;
        }
        parts.append(partOf(content, room));
    }
    if (result.contains("structuredContent"))
        parts.append({ResultView::tr("Structured content"),
                      shownText(QString::fromUtf8(text["structuredContent"].indented()), maxText)});
    return parts.isEmpty() ? QList<Part>{{ResultView::tr("The result is empty.")}} : parts;
}

} // namespace

ResultView::ResultView()
{
    setObjectName("runResult");
    setAccessibleName(tr("Result"));
    setReadOnly(true);
    setTabChangesFocus(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setPlaceholderText(tr("The result appears here."));
    document()->setDocumentMargin(space::medium);
}

void ResultView::reset()
{
    delete m_decoding;
    clear();
}

void ResultView::showResult(const CallResult &result)
{
    reset();
    m_decoding = new QObject(this);
    computeInPool(
        m_decoding, [json = result.json] { return partsOf(json); },
        [this](const QList<Part> &parts) { compose(parts); });
}

void ResultView::compose(const QList<Part> &parts)
{
    QTextCursor cursor(document());
    const auto write = [&cursor](const QString &text, const QFont &font) {
        QTextCharFormat format;
        format.setFont(font);
        if (!text.isEmpty())
            cursor.insertText(text + u'\n', format);
    };
    for (const auto &[caption, text, image] : parts) {
        write(caption, fonts::strong());
        write(text, fonts::fixed());
        if (!image.isNull()) {
            cursor.insertImage(image.scaledToWidth(std::clamp(viewport()->width() - 2 * space::page, 1, image.width()),
                                                   Qt::SmoothTransformation));
            cursor.insertBlock();
        }
        cursor.insertBlock();
    }
    moveCursor(QTextCursor::Start);
}

} // namespace patchbay
